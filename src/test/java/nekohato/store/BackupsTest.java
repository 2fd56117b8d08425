package nekohato.store;

import static nekohato.store.RawLogs.append;
import static nekohato.store.RawLogs.delete;
import static nekohato.store.RawLogs.log;
import static nekohato.store.RawLogs.search;
import static nekohato.store.StoreTest.listing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import nekohato.game.Message;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupsTest {
  @TempDir Path path;
  @TempDir Path elsewhere;
  private DataFolder folder;
  private Path backup;

  @BeforeEach
  void name() {
    folder = new DataFolder(path);
    backup = elsewhere.resolve("backup.db");
  }

  @Test
  void aChangeIsBackedUpWhileTheStoreRuns() throws IOException {
    try (Store store = Store.open(path)) {
      append(store, listing("a"), new Entry(0, "move"));
      await().atMost(Duration.ofMinutes(1)).until(() -> !folder.backups().newestFirst().isEmpty());
    }

    assertThat(folder.backups().newestFirst()).as("none more on closing").hasSize(1);
  }

  @Test
  void nothingIsBackedUpWhenNothingHasChanged() throws IOException {
    try (Store store = Store.open(path)) {
      search(store, "", null, 0, 9);
      delete(store, "unknown");
    }

    assertThat(folder.backups().newestFirst()).isEmpty();
  }

  @Test
  void onlyTheNewestAreKeptAndTheHostsOwnFilesAreLeft() throws IOException {
    Path hosts =
        Files.createFile(Files.createDirectory(folder.backups().folder()).resolve("may.db"));
    for (int revision = 0; revision < Retention.LATEST + 2; revision++) {
      try (Store store = Store.open(path)) {
        append(store, listing("a"), new Entry(revision, "move"));
      }
    }

    assertThat(folder.backups().newestFirst())
        .hasSize(Retention.LATEST)
        .startsWith(path.resolve("backups/000007.db"));
    assertThat(hosts).exists();
  }

  @Test
  void theHostIsToldWhenBackupsFail() throws IOException {
    Files.createFile(folder.backups().folder());
    try (Store store = Store.open(path)) {
      append(store, listing("a"), new Entry(0, "move"));

      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> store.notices().contains(Message.of("store.backup-failed")));
      assertThat(store.isHealthy()).isTrue();
    }
  }

  @Test
  void aReadThatNeverEndsHoldsUpNoAppend() throws SQLException {
    try (Store store = Store.open(path);
        Database slowBackup = Database.reading(folder.database())) {
      slowBackup.execute("BEGIN");
      assertThat(slowBackup.number("SELECT count(*) FROM entries")).isZero();
      for (int revision = 0; revision < 250; revision++) {
        append(store, listing("a"), new Entry(revision, "move"));
      }

      assertThat(log(store, "a")).hasSize(250);
      assertThat(slowBackup.number("SELECT count(*) FROM entries")).isZero();
    }
  }

  @Test
  void restoringGoesBackToTheBackupAndKeepsWhatItReplaces() throws IOException {
    try (Store store = Store.open(path)) {
      append(store, listing("a"), new Entry(0, "before"));
      store.put("profiles", "mine", "before");
      Backups.write(path, backup);
      append(store, listing("a"), new Entry(1, "after"));
    }

    Path replaced = Backups.restore(path, backup).orElseThrow().resolve("nekohato.db");
    Files.writeString(folder.database(), "a recovery must not undo the restore");
    try (Store store = Store.open(path)) {
      assertThat(log(store, "a")).map(Entry::body).containsExactly("before");
      assertThat(store.get("profiles", "mine")).contains("before");
    }

    Backups.restore(path, replaced);
    try (Store store = Store.open(path)) {
      assertThat(log(store, "a")).map(Entry::body).containsExactly("before", "after");
    }
  }

  @Test
  void everyRestoreOfOneBackupRaisesTheFloor() {
    try (Store store = Store.open(path)) {
      Backups.write(path, backup);
    }
    long highestGiven = 0;
    for (int i = 0; i < 3; i++) {
      Backups.restore(path, backup);
      try (Store store = Store.open(path)) {
        assertThat(store.revisionFloor()).isGreaterThan(highestGiven).isLessThan(1L << 52);
        highestGiven = store.revisionFloor() + 1_000_000;
      }
    }
  }

  @Test
  void theFloorRisesWhateverTheClockSaysAndByTheClockOnANewCard() throws IOException {
    Instant now = Instant.parse("2030-01-01T00:00:00Z");
    long first = RevisionFloor.raise(folder, 0, now);
    long onNewCard = RevisionFloor.raise(new DataFolder(elsewhere), 0, now.plusSeconds(60));
    long withNoClock = RevisionFloor.raise(folder, 0, Instant.EPOCH);
    long farAhead = RevisionFloor.raise(folder, 0, Instant.MAX);

    assertThat(onNewCard).isGreaterThan(first + 1_000_000);
    assertThat(withNoClock).isGreaterThan(first + 1_000_000);
    assertThat(farAhead).isBetween(withNoClock + 1_000_000, 1L << 52);
  }

  @Test
  void whatIsNotABackupIsRefusedAndChangesNothing() throws IOException, SQLException {
    Store.open(path).close();
    byte[] before = Files.readAllBytes(folder.database());
    Path text = Files.writeString(elsewhere.resolve("record.txt"), "game: doves\n");
    try (Database anotherProgram = Database.writing(Files.createFile(backup))) {
      anotherProgram.execute("CREATE TABLE recipes (name)");
    }

    assertThatThrownBy(() -> Backups.restore(path, text)).hasMessageContaining("not a Nekohato");
    assertThatThrownBy(() -> Backups.restore(path, backup)).hasMessageContaining("not a Nekohato");
    assertThat(folder.database()).hasBinaryContent(before);
  }
}
