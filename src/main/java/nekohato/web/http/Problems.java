package nekohato.web.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.nio.ByteBuffer;
import nekohato.game.UnreadableException;
import nekohato.store.StoreException;
import nekohato.table.RefusedException;
import nekohato.table.TableException;
import nekohato.text.Language;
import nekohato.web.host.UnknownHostPage;
import nekohato.work.BusyException;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** Turns every failure into JSON with a stable reason and a sentence. */
public final class Problems implements Routes {
  private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

  @Override
  public void register(RoutesConfig routes) {
    routes.exception(ApiException.class, Problems::answer);
    routes.exception(
        UnreadableException.class,
        (e, context) -> send(context, 400, Problem.of(e, Api.language(context))));
    routes.exception(
        RefusedException.class,
        (e, context) ->
            send(context, 422, Problem.of(e.refusal(), e.line(), Api.language(context))));
    routes.exception(TableException.class, Problems::turnedDown);
    routes.exception(
        StoreException.class,
        (e, context) -> answer(new ApiException(503, "not-saved", e.problem()), context));
    routes.exception(
        BusyException.class,
        (e, context) ->
            answer(ApiException.of(429, "too-many-requests"), context.header("Retry-After", "5")));
    routes.exception(
        HttpResponseException.class, (e, context) -> answer(forStatus(e.getStatus()), context));
    routes.exception(
        Exception.class,
        (e, context) -> {
          boolean clientLeft = e instanceof IOException && context.res().isCommitted();
          LOG.atLevel(clientLeft ? Level.DEBUG : Level.ERROR)
              .setCause(e)
              .log("{} {} failed", context.method(), context.path());
          answer(forStatus(500), context);
        });
  }

  /** For what Jetty turns down before any route sees it. */
  public static boolean answerForJetty(Request request, Response response, Callback callback) {
    ApiException failure = forStatus(response.getStatus());
    Language language = Language.accepted(request.getHeaders().get("Accept-Language"));
    response.getHeaders().put("Content-Type", "application/json");
    byte[] body = Json.bytes(Problem.of(failure.reason(), failure.problem(), null, language));
    response.write(true, ByteBuffer.wrap(body), callback);
    return true;
  }

  private static ApiException forStatus(int status) {
    String reason = status == 404 ? "not-found" : status < 500 ? "bad-request" : "internal-error";
    return ApiException.of(status, reason);
  }

  private static int status(TableException.Reason reason) {
    return switch (reason) {
      case REFEREE_ONLY,
          NOT_YOUR_SEAT,
          NOT_YOUR_MOVE,
          NEEDS_CONSENT,
          RESULT_FINAL,
          NO_HELP_AT_EVENTS ->
          403;
      case UNKNOWN_TABLE, NO_REMATCH -> 404;
      case STALE_REVISION, KEY_REUSED, READ_ONLY, ALREADY_STORED, REMATCH_EXISTS -> 409;
      case RECORD_FULL -> 413;
      case NOTHING_TO_UNDO, NOTHING_TO_REDO, NOTHING_TO_TAKE_BACK, NOT_ASKED, NOT_INFERABLE -> 422;
      case TOO_MANY_TABLES, SHARE_USED -> 429;
      case UNREADABLE_TABLE -> 500;
    };
  }

  /** For an area that has exceptions of its own. */
  public static void answer(ApiException failure, Context context) {
    if (failure.status() == 401) {
      context.header("WWW-Authenticate", "Bearer");
    }
    if (!failure.reason().equals("unknown-host") || !UnknownHostPage.send(context)) {
      Language language = Api.language(context);
      send(
          context,
          failure.status(),
          Problem.of(failure.reason(), failure.problem(), null, language));
    }
  }

  private static void turnedDown(TableException failure, Context context) {
    TableException.Reason reason = failure.reason();
    Language language = Api.language(context);
    send(
        context,
        status(reason),
        Problem.of(reason.code(), failure.problem(), failure.otherTable(), language));
  }

  // Written here, since Javalin drops the result of a refused WebSocket upgrade.
  private static void send(Context context, int status, Problem body) {
    if (status != 429 && context.attribute(SlowClients.GIVEN_UP) != null) {
      answer(ApiException.of(429, "too-many-requests"), context);
      return;
    }
    try {
      if (!context.res().isCommitted()) {
        context.res().resetBuffer();
        context.status(status).contentType("application/json").removeHeader("Content-Disposition");
        context.res().getOutputStream().write(Json.bytes(body));
      }
    } catch (IOException gone) {
      LOG.debug("The client left before its answer", gone);
    }
  }
}
