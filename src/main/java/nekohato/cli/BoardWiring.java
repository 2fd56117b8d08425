package nekohato.cli;

import java.util.List;
import nekohato.follow.BoardCamera;
import nekohato.follow.lesson.Lessons;
import nekohato.vision.camera.Camera;
import nekohato.web.board.BoardPhotoRoutes;
import nekohato.web.board.FollowRoutes;
import nekohato.web.board.LessonRoutes;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;

/**
 * The board reader: lessons, photos and following by camera. The dice start and close the camera.
 */
public record BoardWiring(Camera camera) implements Wiring {
  @Override
  public List<Routes> connect(Api api) {
    var lessons = new Lessons(api.tables().store());
    var following = new BoardCamera(camera, api.tables(), lessons);
    return List.of(
        new LessonRoutes(api, lessons),
        new BoardPhotoRoutes(api, lessons),
        new FollowRoutes(api, camera, following, lessons));
  }
}
