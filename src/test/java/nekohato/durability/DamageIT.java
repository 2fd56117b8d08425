package nekohato.durability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import nekohato.testing.Service;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamageIT {
  @TempDir Path data;
  private Path database;
  private Service service;

  @BeforeEach
  void start() {
    database = data.resolve("nekohato.db");
    service = Service.start(data);
  }

  @AfterEach
  void stop() {
    service.close();
  }

  @ParameterizedTest(name = "zero-filled: {0}")
  @ValueSource(booleans = {false, true})
  void aLogThatIsCutShortLosesOnlyItsLastCommit(boolean zeroFilled) throws IOException {
    FileTime made = Files.getLastModifiedTime(database);
    Player player = new Player(service, 1);
    // After the first checkpoint the log starts again, and these moves pass its old end.
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> !Files.getLastModifiedTime(database).equals(made));
    List<String> moves = player.moves(8).acknowledged();
    service.kill();
    try (var log = new RandomAccessFile(database + "-wal", "rw")) {
      long length = log.length();
      log.setLength(length - 3000);
      if (zeroFilled) {
        log.setLength(length + 10_000);
      }
    }
    service.restart();

    assertThat(player.stored()).isEqualTo(moves.subList(0, 7));
    assertThat(service.get("/api/host").json().get("notices")).isEmpty();
    service.play(player.table(), moves.get(7));
    player.assertNothingLost();
  }

  @Test
  void aDamagedDatabaseIsSetAsideAndTheServiceStartsFromItsBackupAndSaysSo() throws IOException {
    Player player = new Player(service, 1).moves(4);
    service.close();
    Files.writeString(database, "not what was written");
    service.restart();

    assertThat(player.stored()).isEqualTo(player.acknowledged());
    assertThat(data.resolve("set-aside/000001/nekohato.db")).hasContent("not what was written");
    assertThat(service.output()).contains("started from the automatic backup");
    assertThat(service.get("/api/host").text())
        .contains("started from the automatic backup", "set-aside/000001");
    assertThat(player.move().status()).as("a revision from before").isEqualTo(409);
    assertThat(
            service
                .change(player.table(), "undo", Map.of())
                .expect(200)
                .json()
                .get("revision")
                .asLong())
        .isGreaterThan(player.revision() + 1);
  }

  @Test
  void anUnreadableGameBlocksNoOtherAndCanBeDeleted() throws SQLException {
    Player broken = new Player(service, 1).moves(3);
    Player sound = new Player(service, 2).moves(3);
    service.kill();
    try (var connection = DriverManager.getConnection("jdbc:sqlite:" + database);
        var sql = connection.createStatement()) {
      sql.execute("UPDATE entries SET body = '{\"ki' WHERE listing = 1 AND revision = 0");
      sql.execute("UPDATE listings SET summary = '?' WHERE number = 1");
    }
    service.restart();

    assertThat(service.get(broken.table().path()).outcome()).isEqualTo("500 unreadable-table");
    sound.moves(1).assertNothingLost();
    assertThat(service.get("/api/tables").json().get("tables")).hasSize(2);
    service.send("DELETE", broken.table().path(), "", "X-Host-Pin", service.pin()).expect(204);
    assertThat(service.get("/api/tables").json().get("tables")).hasSize(1);
  }
}
