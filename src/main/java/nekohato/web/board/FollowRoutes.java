package nekohato.web.board;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import nekohato.follow.BoardCamera;
import nekohato.follow.lesson.LessonId;
import nekohato.follow.lesson.Lessons;
import nekohato.game.Message;
import nekohato.table.Table;
import nekohato.vision.camera.Camera;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** Following by camera. It sees the room, so the host lends it, and only that table may look. */
public final class FollowRoutes implements Routes {
  private static final String PATH = "/api/tables/{id}/camera";

  private final Api api;
  private final Camera camera;
  private final BoardCamera following;
  private final Lessons lessons;

  record Answer(int question, int choice) {}

  @SuppressWarnings("ArrayRecordComponent") // Only read, once, and never compared.
  record Dragged(double @Nullable [][] corners) {}

  public FollowRoutes(Api api, Camera camera, BoardCamera following, Lessons lessons) {
    this.api = api;
    this.camera = camera;
    this.following = following;
    this.lessons = lessons;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.put(PATH, this::lend);
    routes.delete(PATH, this::giveBack);
    routes.get(PATH, this::view);
    routes.get(PATH + "/frame", this::frame);
    routes.put(PATH + "/corners", this::corners);
    routes.post(PATH + "/answer", this::answer);
  }

  private void lend(Context context) {
    api.requireHost(context);
    Table table = api.table(context);
    if (!camera.settings().enabled()) {
      throw conflict("no-camera");
    }
    if (lessons.find(LessonId.of(table.now().game())).isEmpty()) {
      throw BoardRequests.noLesson();
    }
    if (following.isNeededElsewhere(table) && !"true".equals(context.queryParam("take"))) {
      throw conflict("camera-in-use");
    }
    following.lend(table);
    context.status(204);
  }

  private void giveBack(Context context) {
    Table table = api.table(context);
    api.role(context, table);
    if (table.now().event().isPresent()) {
      api.requireReferee(context, table);
    }
    following.giveBack(table);
    context.status(204);
  }

  private void view(Context context) {
    borrower(context);
    context.json(following.view());
  }

  private void frame(Context context) {
    borrower(context);
    byte[] jpeg =
        camera
            .frame()
            .orElseThrow(
                () -> new ApiException(404, "no-picture", Message.of("camera.no-picture")));
    context.contentType("image/jpeg").result(jpeg);
  }

  private void corners(Context context) {
    borrower(context);
    following.lookWithin(BoardRequests.corners(Api.body(context, Dragged.class).corners()));
    context.status(204);
  }

  private void answer(Context context) {
    Table table = borrower(context);
    Answer answer = Api.body(context, Answer.class);
    if (!following.answer(table, answer.question(), answer.choice())) {
      throw conflict("question-closed");
    }
    context.status(204);
  }

  private Table borrower(Context context) {
    Table table = api.table(context);
    api.role(context, table);
    if (!following.isLentTo(table)) {
      throw conflict("not-lent");
    }
    return table;
  }

  private static ApiException conflict(String reason) {
    return new ApiException(409, reason, Message.of("camera." + reason));
  }
}
