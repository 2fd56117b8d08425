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
import java.nio.file.attribute.FileTime;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
      append(store, listing("a"), new LogRow(0, "move"));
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
  void theNewestAndTheHoursFirstAreKeptAndTheHostsOwnFilesAreLeft() throws IOException {
    Path hosts =
        Files.createFile(Files.createDirectory(folder.backups().folder()).resolve("may.db"));
    for (int revision = 0; revision < Retention.LATEST + 3; revision++) {
      try (Store store = Store.open(path)) {
        append(store, listing("a"), new LogRow(revision, "move"));
      }
    }

    assertThat(folder.backups().newestFirst())
        .hasSizeLessThan(Retention.LATEST + 3)
        .startsWith(path.resolve("backups/000008.db"))
        .contains(path.resolve("backups/000001.db"));
    assertThat(hosts).exists();
  }

  @Test
  void monthsOfPlayLeaveHourlyDailyAndWeeklyBackups() throws IOException {
    var kept = new ArrayList<Path>();
    Instant end = Instant.parse("2030-03-01T20:50:00Z");
    for (Instant now = end.minus(Duration.ofDays(40)); !now.isAfter(end); ) {
      Path made = Files.createFile(elsewhere.resolve(now.getEpochSecond() + ".db"));
      kept.add(0, Files.setLastModifiedTime(made, FileTime.from(now)));
      kept.removeAll(Retention.surplus(kept));
      now = now.plusSeconds(now.isBefore(end.minus(Duration.ofDays(1))) ? 6 * 3600 : 600);
    }

    List<Long> minutesOld =
        kept.stream()
            .map(file -> (end.toEpochMilli() - file.toFile().lastModified()) / 60_000)
            .toList();
    assertThat(minutesOld)
        .startsWith(0L, 10L, 20L, 30L, 40L, 50L, 110L, 170L, 230L, 290L, 350L, 1250L)
        .hasSizeLessThanOrEqualTo(22);
    assertThat(minutesOld.stream().map(age -> age / (24 * 60)))
        .contains(1L, 2L, 3L, 4L, 5L, 6L, 22L);
  }

  @Test
  void aBackupThatLacksItsEndIsRefused() throws IOException {
    try (Store store = Store.open(path)) {
      append(store, listing("a"), new LogRow(0, "move".repeat(5000)));
      Backups.write(path, backup);
    }
    byte[] whole = Files.readAllBytes(backup);
    assertThat(Backups.inspect(backup).games()).isOne();

    for (int missing : List.of(1, 100, 4095, 4096, 8192)) {
      Files.write(backup, Arrays.copyOf(whole, whole.length - missing));
      assertThatThrownBy(() -> Backups.restore(path, backup))
          .hasMessageContaining("not a Nekohato");
    }
  }

  @Test
  void aRestoreThatIsCutOffAfterAnyMoveOfAFileIsFinishedByTheNextStart() throws IOException {
    Path unfinished = path.resolve("set-aside/unfinished");
    for (int moved = 0; moved < 3; moved++) {
      try (Store store = Store.open(path)) {
        store.put("test", "games", "new");
        Backups.write(path, backup);
        store.put("test", "games", "old");
        store.restoreAtNextStart(backup);
        assertThatThrownBy(() -> store.put("test", "games", "lost"))
            .hasMessageContaining("restored");
      }
      if (moved > 0) {
        Files.move(folder.database(), Files.createDirectories(unfinished).resolve("nekohato.db"));
      }
      if (moved > 1) {
        Files.move(unfinished, folder.setAside().next());
      }

      try (Store store = Store.open(path)) {
        assertThat(store.get("test", "games")).contains("new");
        assertThat(store.notices()).isEmpty();
        store.restoreAtNextStart(store.wayBack().orElseThrow());
      }
      try (Store store = Store.open(path)) {
        assertThat(store.get("test", "games")).contains("old");
      }
    }
  }

  @Test
  void theHostIsToldWhenBackupsFail() throws IOException {
    Files.createFile(folder.backups().folder());
    try (Store store = Store.open(path)) {
      append(store, listing("a"), new LogRow(0, "move"));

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
        append(store, listing("a"), new LogRow(revision, "move"));
      }

      assertThat(log(store, "a")).hasSize(250);
      assertThat(slowBackup.number("SELECT count(*) FROM entries")).isZero();
    }
  }

  @Test
  void restoringGoesBackToTheBackupAndKeepsWhatItReplaces() throws IOException {
    try (Store store = Store.open(path)) {
      append(store, listing("a"), new LogRow(0, "before"));
      store.put("profiles", "mine", "before");
      Backups.write(path, backup);
      append(store, listing("a"), new LogRow(1, "after"));
    }

    Path replaced = Backups.restore(path, backup).orElseThrow().resolve("nekohato.db");
    Files.writeString(folder.database(), "a recovery must not undo the restore");
    try (Store store = Store.open(path)) {
      assertThat(log(store, "a")).map(LogRow::body).containsExactly("before");
      assertThat(store.get("profiles", "mine")).contains("before");
    }

    Backups.restore(path, replaced);
    try (Store store = Store.open(path)) {
      assertThat(log(store, "a")).map(LogRow::body).containsExactly("before", "after");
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
