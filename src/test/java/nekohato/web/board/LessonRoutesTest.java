package nekohato.web.board;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import nekohato.cli.BoardWiring;
import nekohato.follow.lesson.LessonFile;
import nekohato.settings.Settings;
import nekohato.testing.Client.Created;
import nekohato.testing.Client.Reply;
import nekohato.testing.LocalServer;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.scene.DrawnLesson;
import nekohato.vision.board.scene.Scene;
import nekohato.vision.board.scene.Style;
import nekohato.vision.camera.Camera;
import nekohato.vision.camera.CameraSettings;
import nekohato.web.archive.ProfileRoutes;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonRoutesTest {
  private static final String[] PIN = {"X-Host-Pin", LocalServer.PIN};
  private static final Style STYLE = new Style(1);
  private static final byte[] ZIP =
      LessonZip.of(
          DrawnLesson.neko(STYLE), "game: neko\nbox-name: Home\nbox-cats: black, white, calico\n");

  @TempDir Path data;
  private LocalServer server;

  @BeforeEach
  void start() {
    var camera = new Camera(CameraSettings.of(Settings.defaults()));
    server =
        new LocalServer(
            data,
            api -> {
              var routes = new ArrayList<>(new BoardWiring(camera).connect(api));
              routes.add(new ProfileRoutes(api));
              return routes;
            });
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void aLessonComesWithItsProfileLearnsFromAnswersAndGoesWhereTheProfileGoes() {
    byte[] photo = DrawnLesson.jpeg(Scene.neko(STYLE, Map.of(new Cell(2, 3), "road NE")).draw());
    assertThat(server.post("/api/board/photo?game=neko", photo).outcome())
        .isEqualTo("404 no-lesson");
    assertThat(load(ZIP).expect(200).json().get("box").asText()).isEqualTo("Home");
    assertThat(load(ZIP).outcome()).isEqualTo("409 lesson-exists");
    assertThat(server.get("/api/profiles").text()).contains("box-cats: black, white, calico");

    JsonNode read = server.post("/api/board/photo?game=neko", photo).expect(200).json();
    assertThat(read.at("/sighting/cells").findValuesAsText("cell")).containsExactly("2-3");
    assertThat(read.get("taught").toString()).contains("road SW");
    String answer = URLEncoder.encode("{\"2-3\": \"road NE\", \"1-1\": \"untaught\"}", UTF_8);
    String examples = "/api/lessons/examples?game=neko&cells=" + answer;
    assertThat(server.post(examples, photo).status()).isEqualTo(401);
    assertThat(server.post(examples, photo, PIN).json().get("added").asInt()).isEqualTo(1);

    server
        .post("/api/profiles", Map.of("name", "Café", "headers", Map.of(), "replaces", "Home"), PIN)
        .expect(200);
    stop();
    start();
    var saved =
        LessonFile.read(
            server.get("/api/lessons/file?game=neko&box=Caf%C3%A9", PIN).expect(200).bytes());
    assertThat(saved.about()).contains("game: neko", "Café");
    assertThat(saved.photos()).hasSize(3);

    server.send("DELETE", "/api/profiles?name=Caf%C3%A9", "", PIN).expect(204);
    assertThat(server.get("/api/lessons").json().get("lessons")).isEmpty();
  }

  @Test
  void whatIsNoLessonIsRefusedByNameAndNothingIsStored() throws IOException {
    var bomb = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bomb)) {
      zip.putNextEntry(new ZipEntry("lesson.json"));
      zip.write(new byte[LessonFile.MAX_BYTES + 1]);
    }
    var lacking = new LessonFile(LessonFile.read(ZIP).lesson(), Map.of(), "");

    assertThat(load(bomb.toByteArray()).expect(400).text()).contains("over 12 MB");
    assertThat(load("text".getBytes(UTF_8)).expect(400).text()).contains("not a lesson");
    assertThat(load(lacking.write()).expect(400).text()).contains("empty.jpg");
    assertThat(server.post("/api/lessons/file?game=doves", ZIP, PIN).expect(400).text())
        .contains("another game");
    assertThat(server.post("/api/lessons/file?game=neko", ZIP).status()).isEqualTo(401);
    for (Object photo : List.of(Map.of(), Map.of("file", "AAAA"), "text")) {
      var draft = Map.of("rows", 6, "columns", 6, "photos", List.of(photo));
      server.send("PUT", "/api/lessons?game=neko", draft, PIN).expect(400);
    }
    assertThat(server.get("/api/lessons").json().get("lessons")).isEmpty();
    assertThat(server.get("/api/profiles").json().get("profiles")).isEmpty();
  }

  @Test
  void onlyTheHostLendsTheCameraAndOnlyItsTableMayLook() {
    Created table = server.create("game: doves");
    String path = table.path() + "/camera";
    String[] referee = LocalServer.bearer(table.refereeToken());

    assertThat(server.send("PUT", path, "", referee).status()).isEqualTo(401);
    assertThat(server.send("PUT", path, "", PIN).outcome()).isEqualTo("409 no-camera");
    assertThat(server.get(path + "/frame").status()).isEqualTo(401);
    assertThat(server.get(path + "/frame", referee).outcome()).isEqualTo("409 not-lent");
  }

  private Reply load(byte[] zip) {
    return server.post("/api/lessons/file?game=neko", zip, PIN);
  }
}
