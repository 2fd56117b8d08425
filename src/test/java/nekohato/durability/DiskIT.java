package nekohato.durability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nekohato.store.Store;
import nekohato.testing.Client.Created;
import nekohato.testing.Client.Reply;
import nekohato.testing.Service;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskIT {
  @TempDir Path data;
  @TempDir Path faults;

  @Test
  void aFullDiskRefusesTheMoveAndPlayResumesWhenThereIsRoom() throws IOException {
    try (Service service = Service.startUnder(mounting("-t tmpfs -o size=4m tmpfs"), data)) {
      Player player = new Player(service, 1).moves(3);
      Created other = service.create("game: doves");
      Path filler = inside(service, "filler");
      // Only once the backup's draft is gone does the disk stay full.
      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> Files.exists(filler.resolveSibling("backups/000001.db")));
      assertThatThrownBy(() -> Files.write(filler, new byte[5 << 20]))
          .isInstanceOf(IOException.class);

      while (service.change(other, "revoke", Map.of()).status() == 200) {
        // The log's file has room of its own for a few more.
      }
      assertRefused(player, "The disk is full");
      assertThat(service.post("/api/tables", "game: doves", "Accept-Language", "ja").text())
          .contains("ディスクがいっぱい");

      Files.delete(filler);
      player.moves(3).assertNothingLost();
    }
  }

  @Test
  void everyGameCanBeDeletedFromAFullDisk() throws IOException {
    try (Service service = Service.startUnder(mounting("-t tmpfs -o size=6m tmpfs"), data)) {
      String record = "game: doves\n" + ("# " + "x".repeat(999) + "\n").repeat(100);
      String[] pin = {"X-Host-Pin", Files.readString(inside(service, "pin")).strip()};
      var ids = new ArrayList<String>();
      for (Reply made = service.post("/api/tables", record);
          made.status() == 201;
          made = service.post("/api/tables", record)) {
        ids.add(made.json().get("id").asText());
      }

      assertThat(ids).isNotEmpty();
      for (String id : ids) {
        Path filler = inside(service, "filler-" + id);
        assertThatThrownBy(() -> Files.write(filler, new byte[7 << 20]))
            .isInstanceOf(IOException.class);
        service.send("DELETE", "/api/tables/" + id, "", pin).expect(204);
      }
      assertThat(service.get("/api/tables").json().get("tables")).isEmpty();
    }
  }

  @Test
  void aDiskThatTurnsReadOnlyOrCannotSyncRefusesTheMoveAndStoresNothingOfIt() throws Exception {
    try (Service service = Service.startUnder(failingDisk(), data)) {
      Player player = new Player(service, 1).moves(3);
      Path readOnly = Files.createFile(faults.resolve("write"));
      assertRefused(player, "read-only");
      Files.delete(readOnly);
      player.moves(3);

      Path dying = Files.createFile(faults.resolve("sync"));
      assertRefused(player, "failing");
      service.kill();
      Files.delete(dying);
      service.restart();
      player.assertNothingLost();
      player.moves(3).assertNothingLost();
    }
  }

  @Test
  void startingOnAReadOnlyDiskSaysSo() throws Exception {
    Store.open(data).close();

    Run start =
        Run.under(
            mounting("--bind -o ro \"$0\""),
            "serve",
            "--bind",
            "127.0.0.1",
            "--port",
            0,
            "--data",
            data);

    assertThat(start)
        .isEqualTo(
            new Run(
                2,
                "nekohato: The data folder " + data + " cannot be used: its disk is read-only.\n"));
  }

  @Test
  void aFolderThatCannotBeListedIsNamedWithoutAStackTrace() throws Exception {
    Store.open(data).close();
    Files.createFile(faults.resolve("list"));
    List<String> disk = failingDisk();

    Run start = Run.under(disk, "serve", "--bind", "127.0.0.1", "--port", 0, "--data", data);
    Run doctor = Run.under(disk, "doctor", "--bind", "127.0.0.1", "--port", 0, "--data", data);

    assertThat(start.status()).isEqualTo(2);
    assertThat(start.output())
        .startsWith("nekohato: The data folder " + data + " cannot be used")
        .hasLineCount(1);
    assertThat(doctor.output()).contains(data + " cannot be examined").doesNotContain("\tat ");
  }

  @Test
  void sqliteLoadsThoughTheDataAndTempFoldersAreNoexec() {
    var wrapper = new ArrayList<>(mounting("-t tmpfs -o noexec tmpfs"));
    wrapper.addAll(
        List.of("env", "JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=" + data + " -Duser.home=" + faults));

    try (Service service = Service.startUnder(wrapper, data)) {
      new Player(service, 1).moves(1).assertNothingLost();
    }
  }

  private static void assertRefused(Player player, String words) {
    for (int attempt = 0; attempt < 2; attempt++) {
      Reply reply = player.move();
      assertThat(reply.outcome()).isEqualTo("503 not-saved");
      assertThat(reply.json().get("message").asText()).contains(words);
      player.assertNothingLost();
    }
  }

  /** A file of the data folder as the service sees it. */
  private Path inside(Service service, String name) {
    return Path.of("/proc/" + service.pid() + "/root" + data, name);
  }

  private List<String> failingDisk() throws Exception {
    Path library = faults.resolve("failing-disk.so");
    String source = "src/test/resources/durability/failing-disk.c";
    assertThat(Run.of(List.of("gcc", "-shared", "-fPIC", "-o", "" + library, source)))
        .isEqualTo(new Run(0, ""));
    return List.of("env", "LD_PRELOAD=" + library, "FAULTS=" + faults);
  }

  /** Mounts something on the data folder, for the wrapped process alone. */
  private List<String> mounting(String what) {
    String script = "mount " + what + " \"$0\" && exec \"$@\"";
    return List.of("unshare", "--map-root-user", "--mount", "sh", "-c", script, data.toString());
  }
}
