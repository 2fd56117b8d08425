package nekohato.web.http;

import io.javalin.http.Context;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import nekohato.game.Status;
import nekohato.table.HistoryQuery;
import org.jspecify.annotations.Nullable;

/** Query parameters that several routes share. */
public final class Query {
  private Query() {}

  public static boolean flag(Context context, String name) {
    String text = Objects.requireNonNullElse(context.queryParam(name), "false");
    if (!text.equals("true") && !text.equals("false")) {
      throw ApiException.badField(name);
    }
    return text.equals("true");
  }

  /** Which games of the history the query asks for. */
  public static HistoryQuery history(Context context) {
    String status = given(context, "status");
    if (status != null && Arrays.stream(Status.values()).noneMatch(s -> s.code().equals(status))) {
      throw ApiException.badField("status");
    }
    String ids = context.queryParam("ids");
    return new HistoryQuery(
        Objects.requireNonNullElse(context.queryParam("q"), ""),
        status,
        given(context, "game"),
        given(context, "person"),
        given(context, "event"),
        ids == null ? null : List.of(ids.split(",", -1)));
  }

  private static @Nullable String given(Context context, String name) {
    String text = context.queryParam(name);
    return text == null || text.isEmpty() ? null : text;
  }
}
