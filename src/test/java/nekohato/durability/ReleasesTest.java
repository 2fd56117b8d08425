package nekohato.durability;

import static nekohato.durability.ReleaseFixture.ANSWERS;
import static nekohato.durability.ReleaseFixture.DATABASE;
import static nekohato.durability.ReleaseFixture.RELEASES;
import static nekohato.testing.Client.bearer;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nekohato.durability.ReleaseFixture.Answers;
import nekohato.durability.ReleaseFixture.Kept;
import nekohato.durability.ReleaseRoom.Page;
import nekohato.follow.lesson.LessonFile;
import nekohato.testing.Client;
import nekohato.testing.Client.Created;
import nekohato.testing.LocalServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Hosts have these databases on their cards. If this fails, mend the code, never the fixture. */
class ReleasesTest {
  @TempDir Path data;

  static String[] releases() {
    return RELEASES.toFile().list();
  }

  @ParameterizedTest
  @MethodSource("releases")
  void aReleasesDatabaseGivesTheAnswersThatItGaveThen(String release) throws IOException {
    Path folder = RELEASES.resolve(release);
    Files.copy(folder.resolve(DATABASE), data.resolve(DATABASE));
    Answers then = Client.JSON.readValue(folder.resolve(ANSWERS).toFile(), Answers.class);

    try (LocalServer server = ReleaseFixture.serve(data)) {
      assertThat(server.get("/api/host").json().get("notices")).isEmpty();
      assertHolds(server.get("/api/tables").json(), then.history(), "history");
      assertHolds(server.get("/api/profiles").json(), then.profiles(), "profiles");
      for (Page page : Objects.requireNonNullElse(then.pages(), List.<Page>of())) {
        assertHolds(
            server.get(page.path(), bearer(page.token())).json(), page.answer(), page.path());
      }
      for (JsonNode lesson : server.get("/api/lessons").json().get("lessons")) {
        String file = "/api/lessons/file?game=" + lesson.get("game").asText();
        assertThat(LessonFile.read(server.get(file, ReleaseRoom.PIN).bytes()).photos())
            .isNotEmpty();
      }
      assertThat(then.tables()).isNotEmpty().allSatisfy(kept -> assertCarriesOn(server, kept));
    }
  }

  @Test
  void theGamesOfRelease100AreFoundByNameAndSayWhoLeft() throws IOException {
    Files.copy(RELEASES.resolve("1.0.0").resolve(DATABASE), data.resolve(DATABASE));

    try (var server = new LocalServer(data)) {
      assertThat(server.get("/api/tables?q=ko").json().get("tables")).isEmpty();
      assertThat(server.get("/api/tables?q=さく").json().findValuesAsText("left"))
          .containsExactly("true", "false", "false");
    }
  }

  private static void assertCarriesOn(LocalServer server, Kept kept) {
    Created table = kept.table();
    JsonNode retried =
        server
            .post(table.path() + "/moves", kept.accepted(), bearer(table.playerToken()))
            .expect(200)
            .json();
    assertHolds(retried, kept.state(), table.id());
    assertThat(withoutProvenance(server.get(table.path() + "/record").text()))
        .isEqualTo(withoutProvenance(kept.record()));

    JsonNode undone = server.change(table, "undo", Map.of()).expect(200).json();
    assertThat(undone.get("redo")).isEqualTo(kept.state().get("lastMove"));
  }

  /** Release 1.0.0 wrote none of these headers. */
  private static String withoutProvenance(String record) {
    return record.replaceAll("(?m)^(id|date|length): .*\n", "");
  }

  /** A later release may add fields, but not drop or change any. */
  private static void assertHolds(JsonNode now, JsonNode then, String where) {
    if (then.isObject()) {
      then.properties()
          .forEach(
              field ->
                  assertHolds(
                      now.path(field.getKey()), field.getValue(), where + "." + field.getKey()));
    } else if (then.isArray()) {
      assertThat(now).as(where).hasSameSizeAs(then);
      for (int i = 0; i < then.size(); i++) {
        assertHolds(now.get(i), then.get(i), where + "." + i);
      }
    } else {
      assertThat(now).as(where).isEqualTo(then);
    }
  }
}
