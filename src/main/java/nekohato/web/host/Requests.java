package nekohato.web.host;

import io.javalin.http.Handler;
import nekohato.host.HostException;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import org.jspecify.annotations.Nullable;

/** What the Host page's routes share. */
final class Requests {
  private Requests() {}

  /** Lets only the host in, and turns what the computer refuses into an answer. */
  static Handler forHost(Api api, Handler handler) {
    return context -> {
      api.requireHost(context);
      try {
        handler.handle(context);
      } catch (HostException e) {
        throw new ApiException(status(e.code()), e.code(), e.problem());
      }
    };
  }

  static <T> T required(@Nullable T value, String field) {
    if (value == null) {
      throw ApiException.badField(field);
    }
    return value;
  }

  private static int status(String code) {
    if (code.startsWith("bad-") || code.equals("file-only")) {
      return 400;
    }
    return code.matches("no-daemon|daemon-refused|not-permitted|not-saved") ? 503 : 409;
  }
}
