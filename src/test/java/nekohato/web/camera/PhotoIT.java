package nekohato.web.camera;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static nekohato.dice.RecordingListener.soon;
import static nekohato.testing.Client.bearer;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import nekohato.dice.camera.scene.DiceScene;
import nekohato.testing.Client;
import nekohato.testing.Client.Created;
import nekohato.testing.Client.Reply;
import nekohato.testing.Phone;
import nekohato.testing.Service;
import nekohato.vision.picture.Pictures;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Photos through the real service, with its small heap. */
class PhotoIT {
  private static final byte[] FOUR_THREE = Photos.fromACamera(Photos.of(4, 3));

  @TempDir static Path data;
  private static Service service;

  private final Created table = service.create("game: neko\nplayers: Aki, Ben, Cho");

  @BeforeAll
  static void start() {
    service = Service.start(data);
  }

  @AfterAll
  static void stop() {
    service.close();
  }

  @Test
  void photosPlaceTheBasesWithATapEach() {
    try (Phone phone = Phone.at(service.url()).join(table.id(), table.playerToken())) {
      photograph(phone, "Photograph the dice", Photos.HEIC);
      assertThat(phone.find(".notice.error")).containsText("HEIC");

      photograph(phone, "Photograph the dice", FOUR_THREE);
      assertThat(phone.find(".camera-mark")).hasText(new String[] {"41st", "32nd"});
      assertThat(phone.find(".camera-picture img")).hasJSProperty("naturalHeight", 1600);
      phone.assertAccessible();
      phone.screenshot("photo");
      phone.tap("Use 4-3");
      awaitMoves(phone, 1);

      photograph(phone, "Photograph the dice", Photos.of(2).jpeg());
      photograph(phone, "Photograph the second die", Photos.of(6).jpeg());
      assertThat(phone.button("Use 2-6")).isVisible();
      photograph(phone, "Retake", Photos.of(5).jpeg());
      assertThat(phone.button("Use 2-5")).isVisible();
      phone.tap("Swap");
      phone.tap(phone.find(".camera-faces").last().getByLabel("4"));
      phone.tap("Use 5-4");
      awaitMoves(phone, 2);
    }

    assertThat(service.get(table.path() + "/record").text())
        .containsPattern("roll 4 3 +#.*photo\nroll 5 4 +#.*photo\n");
  }

  @Test
  void anUnclearPhotoAsksForTapsAndAnOvertakenOneIsDropped() {
    try (Phone phone = Phone.at(service.url(), "ja").join(table.id(), table.playerToken())) {
      phone.resize(320, 640).dark(true);
      photograph(phone, "サイコロを撮影する", Photos.of(1, 6, 2).jpeg());
      assertThat(phone.button("?-? で決定")).isDisabled();
      phone.assertAccessible();
      phone.screenshot("photo-unclear");

      service.play(table, "roll 2 2");

      assertThat(phone.find("dialog")).hasCount(0);
    }
  }

  @Test
  void theLargestPhotosAreReadAtOnceAndNoneIsKept() throws IOException {
    byte[] padded = Arrays.copyOf(FOUR_THREE, Pictures.MAX_BYTES - 1);
    var unannounced = BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(padded));

    List<CompletableFuture<HttpResponse<String>>> replies =
        Stream.of(
                BodyPublishers.ofByteArray(padded),
                unannounced,
                BodyPublishers.ofByteArray(FOUR_THREE))
            .map(
                body ->
                    HttpRequest.newBuilder(URI.create(service.url() + table.path() + "/photo"))
                        .headers(bearer(table.playerToken()))
                        .POST(body)
                        .build())
            .map(request -> Client.HTTP.sendAsync(request, BodyHandlers.ofString()))
            .toList();

    for (var reply : replies) {
      String body = reply.join().body();
      assertThat(Client.parse(body).findValuesAsText("face")).as(body).containsExactly("4", "3");
    }
    try (Stream<Path> files = Files.walk(data)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(new String(Files.readAllBytes(file), US_ASCII).contains("JFIF")).isFalse();
      }
    }
  }

  @Test
  void theLargestPhotoToDecodeFitsInTheHeap() throws IOException {
    Reply reply = send(Arrays.copyOf(Photos.deepPng(), Pictures.MAX_BYTES));

    assertThat(reply.outcome()).isEqualTo("200");
    assertThat(send(Photos.of(4).jpeg()).json().findValuesAsText("face")).containsExactly("4");
  }

  @Test
  void whatCannotBeReadIsRefusedByName() {
    byte[] vast = DiceScene.encode(new DiceScene(8, 8).draw(), "png");
    ByteBuffer.wrap(vast).putInt(16, 9000).putInt(20, 9000);

    assertThat(service.post(table.path() + "/photo", vast).outcome()).isEqualTo("401 unauthorized");
    assertThat(send(vast).expect(413).text()).contains("64 megapixels");
    assertThat(send(Photos.HEIC).expect(400).text()).contains("HEIC");
    assertThat(send(new byte[0]).expect(400).text()).contains("not a JPEG or PNG");
  }

  @Test
  void tooLargeAFileIsRefusedBeforeItIsSent() throws IOException {
    String head =
        "POST %s/photo HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n"
                .formatted(table.path(), table.playerToken())
            + "Content-Length: 30000000\r\n\r\n.";
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), service.port())) {
      socket.getOutputStream().write(head.getBytes(US_ASCII));

      var answer = new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));
      assertThat(answer.readLine()).startsWith("HTTP/1.1 413");
    }
  }

  private Reply send(byte[] file) {
    return service.post(table.path() + "/photo", file, bearer(table.playerToken()));
  }

  private static void photograph(Phone phone, String button, byte[] file) {
    var chooser = phone.page().waitForFileChooser(() -> phone.tap(button));
    chooser.setFiles(new FilePayload("photo.jpg", "image/jpeg", file));
  }

  private void awaitMoves(Phone phone, int count) {
    soon().until(() -> service.state(table).get("moveCount").asInt() == count);
    long revision = service.state(table).get("revision").asLong();
    phone.find(".table[data-ready=true][data-revision='" + revision + "']").waitFor();
  }
}
