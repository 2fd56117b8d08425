package nekohato.durability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import nekohato.store.Store;
import nekohato.testing.Service;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Other processes at a running service's data. */
class CommandsIT {
  @TempDir Path data;
  @TempDir Path elsewhere;

  @Test
  void aBackupMadeDuringPlayIsRestoredAndNoRevisionComesTwice() throws Exception {
    Path backup = elsewhere.resolve("my games.db");
    try (Service service = Service.start(data)) {
      Player player = new Player(service, 1).moves(3);
      List<String> backedUp = player.acknowledged();
      assertThat(Run.nekohato("backup", "--data", data, backup).status()).isZero();
      player.moves(3);

      Run tooSoon = Run.nekohato("restore", "--data", data, backup);
      assertThat(tooSoon.status()).isEqualTo(2);
      assertThat(tooSoon.output()).contains("Stop it first");
      player.assertNothingLost();

      service.kill();
      Run restore = Run.nekohato("restore", "--data", data, backup);
      assertThat(restore.status()).isZero();
      assertThat(restore.output()).contains("kept in " + data.resolve("set-aside/000001"));
      service.restart();

      assertThat(player.stored()).isEqualTo(backedUp);
      assertThat(service.state(player.table()).get("revision").asLong())
          .isGreaterThan(player.revision());
      assertThat(player.move().status()).isEqualTo(409);
      service.play(player.table(), player.acknowledged().get(3));
    }
  }

  @Test
  void aKilledBackupLeavesNothingBehind() throws Exception {
    try (Store store = Store.open(data)) {
      store.blobs("test").put("large", new byte[20 << 20]);
    }
    List<String> command = Service.command("backup", "--data", "" + data, elsewhere + "/games.db");
    Process backup = new ProcessBuilder(command).start();

    await()
        .pollInterval(Duration.ofMillis(1))
        .atMost(Duration.ofMinutes(1))
        .until(() -> elsewhere.toFile().list().length > 0);
    backup.destroyForcibly().waitFor();

    await()
        .atMost(Duration.ofMinutes(1))
        .untilAsserted(() -> assertThat(elsewhere.toFile().list()).isSubsetOf("games.db"));
  }

  @Test
  void aSecondServiceIsRefusedWhileANewPinTakesEffectAtOnce() throws Exception {
    try (Service service = Service.start(data)) {
      Player player = new Player(service, 1).moves(2);

      Run second = Run.nekohato("serve", "--bind", "127.0.0.1", "--port", 0, "--data", data);
      assertThat(second.status()).isEqualTo(2);
      assertThat(second.output()).contains("Another Nekohato is using " + data).hasLineCount(1);
      player.moves(2).assertNothingLost();

      String old = service.pin();
      service.get("/api/host/pin", "X-Host-Pin", old).expect(204);
      String pin = Run.nekohato("pin", "--new", "--data", data).output().strip();
      service.get("/api/host/pin", "X-Host-Pin", pin).expect(204);
      service.get("/api/host/pin", "X-Host-Pin", old).expect(401);
    }
  }
}
