package nekohato.web.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.Objects;
import nekohato.game.Message;
import nekohato.text.Language;
import nekohato.web.http.Api;

/** What a browser gets for a name that the service does not answer to, such as a router's. */
public final class UnknownHostPage {
  private static final String PAGE =
      """
      <!doctype html>
      <html lang="%s">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width">
      <title>Nekohato</title>
      <h1>Nekohato</h1>
      <p>%s
      <h2><a href="%s/">%3$s</a></h2>
      <p>%s
      """;

  private UnknownHostPage() {}

  /** Returns false, having sent nothing, when the request is not a browser's for a page. */
  public static boolean send(Context context) {
    if (!Objects.requireNonNullElse(context.header("Accept"), "").contains("text/html")) {
      return false;
    }
    Language language = Api.language(context);
    // The address that the request came in by is one that this browser can reach.
    String number = context.req().getLocalAddr().replaceAll("%[^]]*", "");
    String page =
        PAGE.formatted(
            language.code(),
            language.say(Message.of("host.other-name")),
            "http://" + number + ":" + context.req().getLocalPort(),
            language.say(Message.of("host.other-name-cure")));
    try {
      context.status(403).contentType("text/html; charset=utf-8");
      context.res().getOutputStream().write(page.getBytes(UTF_8));
    } catch (IOException gone) {
      // Nobody is left to tell.
    }
    return true;
  }
}
