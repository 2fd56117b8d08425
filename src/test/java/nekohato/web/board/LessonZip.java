package nekohato.web.board;

import java.util.HashMap;
import java.util.Map;
import nekohato.follow.lesson.LessonFile;
import nekohato.testing.Client;
import nekohato.vision.board.scene.DrawnLesson;

/** A drawn lesson as the file that owners pass on. */
public final class LessonZip {
  private LessonZip() {}

  public static byte[] of(DrawnLesson drawn, String about) {
    Map<String, byte[]> photos = new HashMap<>();
    drawn.photos().forEach((name, picture) -> photos.put(name, DrawnLesson.jpeg(picture)));
    return new LessonFile(drawn.lesson(), photos, about).write();
  }

  public static void load(Client service, String pin, String game, DrawnLesson drawn) {
    service
        .post("/api/lessons/file?replace=true&game=" + game, of(drawn, ""), "X-Host-Pin", pin)
        .expect(200);
  }
}
