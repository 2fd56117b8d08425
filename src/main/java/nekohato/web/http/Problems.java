package nekohato.web.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.nio.ByteBuffer;
import nekohato.game.Message;
import nekohato.game.Refusal;
import nekohato.game.UnreadableException;
import nekohato.store.StoreException;
import nekohato.table.RefusedException;
import nekohato.table.TableException;
import nekohato.text.Language;
import nekohato.work.BusyException;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns every failure into JSON with a stable reason and a sentence. */
public final class Problems implements Routes {
  private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

  @Override
  public void register(RoutesConfig routes) {
    routes.exception(ApiException.class, Problems::answer);
    routes.exception(UnreadableException.class, Problems::unreadable);
    routes.exception(RefusedException.class, Problems::refused);
    routes.exception(
        TableException.class,
        (e, context) ->
            answer(new ApiException(status(e.reason()), e.reason().code(), e.problem()), context));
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
          LOG.error("{} {} failed", context.method(), context.path(), e);
          answer(forStatus(500), context);
        });
  }

  /** For what Jetty turns down before any route sees it. */
  public static boolean answerForJetty(Request request, Response response, Callback callback) {
    ApiException failure = forStatus(response.getStatus());
    Language language = Language.accepted(request.getHeaders().get("Accept-Language"));
    response.getHeaders().put("Content-Type", "application/json");
    byte[] body = Json.bytes(problem(failure.reason(), failure.problem(), language));
    response.write(true, ByteBuffer.wrap(body), callback);
    return true;
  }

  private static ApiException forStatus(int status) {
    String reason = status == 404 ? "not-found" : status < 500 ? "bad-request" : "internal-error";
    return ApiException.of(status, reason);
  }

  private static int status(TableException.Reason reason) {
    return switch (reason) {
      case REFEREE_ONLY, NOT_YOUR_SEAT, NOT_YOUR_MOVE -> 403;
      case UNKNOWN_TABLE -> 404;
      case STALE_REVISION, KEY_REUSED -> 409;
      case RECORD_FULL -> 413;
      case NOTHING_TO_UNDO, NOTHING_TO_REDO, NOTHING_TO_TAKE_BACK -> 422;
      case TOO_MANY_TABLES -> 429;
      case UNREADABLE_TABLE -> 500;
    };
  }

  private static void answer(ApiException failure, Context context) {
    if (failure.status() == 401) {
      context.header("WWW-Authenticate", "Bearer");
    }
    ObjectNode body = problem(failure.reason(), failure.problem(), Api.language(context));
    send(context, failure.status(), body, 0);
  }

  private static void unreadable(UnreadableException failure, Context context) {
    Language language = Api.language(context);
    ObjectNode body = problem("unreadable", failure.problem(), language);
    failure.faults().forEach(fault -> body.withArray("faults").add(problem(fault, language)));
    send(context, 400, body, failure.line());
  }

  private static void refused(RefusedException failure, Context context) {
    Language language = Api.language(context);
    ObjectNode body = problem(failure.refusal(), language);
    if (failure.line() > 0) {
      Message located = Message.of("game.on-line", failure.line(), failure.refusal().message());
      body.put("message", language.say(located));
    }
    send(context, 422, body, failure.line());
  }

  private static ObjectNode problem(Refusal refusal, Language language) {
    return problem(refusal.code(), refusal.message(), language).putPOJO("cells", refusal.cells());
  }

  private static ObjectNode problem(String reason, Message message, Language language) {
    return Json.MAPPER
        .createObjectNode()
        .put("reason", reason)
        .put("message", language.say(message));
  }

  // Written here, since Javalin drops the result of a refused WebSocket upgrade.
  private static void send(Context context, int status, ObjectNode body, int line) {
    if (line > 0) {
      body.put("line", line);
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
