package nekohato.store;

import static nekohato.store.RawLogs.append;
import static nekohato.store.RawLogs.log;
import static nekohato.store.StoreTest.listing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import nekohato.game.Message;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecoveryTest {
  private static final int PAGE = 4096;

  enum Damage {
    HEADER,
    SCHEMA,
    LAST_PAGE,
    CUT_IN_HALF,
    EMPTIED,
    ZEROED;

    void inflict(Path database) throws IOException {
      try (var file = new RandomAccessFile(database.toFile(), "rw")) {
        switch (this) {
          case HEADER -> scribble(file, 0, 100);
          case SCHEMA -> scribble(file, 100, PAGE - 100);
          case LAST_PAGE -> scribble(file, file.length() - PAGE, PAGE);
          case CUT_IN_HALF -> file.setLength(file.length() / 2);
          case EMPTIED -> file.setLength(0);
          case ZEROED -> file.write(new byte[(int) file.length()]);
        }
      }
    }

    private static void scribble(RandomAccessFile file, long at, int length) throws IOException {
      byte[] noise = new byte[length];
      new Random(1).nextBytes(noise);
      file.seek(at);
      file.write(noise);
    }
  }

  @TempDir Path path;
  @TempDir Path elsewhere;
  private DataFolder folder;

  @BeforeEach
  void playAndStop() {
    folder = new DataFolder(path);
    appendAndStop(0);
  }

  @ParameterizedTest
  @EnumSource
  void aDamagedDatabaseIsSetAsideAsItIsAndTheNewestBackupTakesOver(Damage damage)
      throws IOException {
    appendAndStop(1);
    damage.inflict(folder.database());
    byte[] damaged = Files.readAllBytes(folder.database());

    try (Store store = Store.open(path)) {
      assertThat(log(store, "a")).map(LogRow::revision).containsExactly(0L, 1L);
      assertThat(store.revisionFloor()).isGreaterThan(1);
      assertThat(store.notices())
          .containsExactly(
              Message.of("store.recovered", Path.of("backups/000002.db")),
              Message.of("store.set-aside", Path.of("set-aside/000001")));
    }
    assertThat(path.resolve("set-aside/000001/nekohato.db")).hasBinaryContent(damaged);
  }

  @Test
  void aSecondDamagedDatabaseDoesNotOverwriteTheFirst() throws IOException {
    for (String garbage : List.of("first", "second")) {
      Files.writeString(folder.database(), garbage);
      Store.open(path).close();
    }

    assertThat(path.resolve("set-aside/000001/nekohato.db")).hasContent("first");
    assertThat(path.resolve("set-aside/000002/nekohato.db")).hasContent("second");
  }

  @Test
  void aMissingDatabaseComesBackFromTheNewestBackupThatIsSound() throws IOException {
    appendAndStop(1);
    Damage.LAST_PAGE.inflict(folder.backups().newestFirst().get(0));
    Files.delete(folder.database());

    try (Store store = Store.open(path)) {
      assertThat(log(store, "a")).hasSize(1);
      assertThat(store.notices()).map(Message::key).containsExactly("store.recovered");
    }
  }

  @Test
  void withNoSoundBackupItStartsEmptyAndSaysSo() throws IOException {
    Damage.HEADER.inflict(folder.database());
    Damage.HEADER.inflict(folder.backups().newestFirst().get(0));

    try (Store store = Store.open(path)) {
      assertThat(log(store, "a")).isEmpty();
      assertThat(store.notices())
          .map(Message::key)
          .containsExactly("store.started-empty", "store.set-aside");
    }
  }

  @Test
  void damageDeepInALargeDatabaseIsFoundAfterTheStartAndMendedByTheNext() throws IOException {
    try (Store store = Store.open(path)) {
      LongStream.range(0, 30)
          .forEach(n -> append(store, listing("large"), new LogRow(n, "x".repeat(100_000))));
    }
    try (var file = new RandomAccessFile(folder.database().toFile(), "rw")) {
      Damage.scribble(file, 300 * PAGE, 3 * PAGE);
    }

    try (Store store = Store.open(path)) {
      await().atMost(Duration.ofMinutes(1)).until(() -> !store.isHealthy());
      assertThat(store.notices()).map(Message::key).containsExactly("store.damaged");
      assertThatThrownBy(() -> append(store, listing("a"), new LogRow(1, "")))
          .hasMessageContaining("Restart Nekohato");
    }
    try (Store store = Store.open(path)) {
      assertThat(store.isHealthy()).isTrue();
      assertThat(log(store, "large")).hasSize(30);
    }
    assertThat(folder.damageMark()).doesNotExist();
  }

  /** A power cut tears the commit that was being written, and so was never acknowledged. */
  @ParameterizedTest(name = "zero-filled: {0}")
  @ValueSource(booleans = {false, true})
  void aTornLogLosesOnlyTheCommitsThatWereTorn(boolean zeroFilled)
      throws IOException, SQLException {
    Path log = path.resolve("nekohato.db-wal");
    try (Store running = Store.open(path);
        Database holdingOffCheckpoints = Database.reading(folder.database())) {
      holdingOffCheckpoints.execute("BEGIN");
      holdingOffCheckpoints.number("SELECT count(*) FROM entries");
      for (int revision = 1; revision <= 8; revision++) {
        long synced = Files.size(log);
        append(running, listing("a"), new LogRow(revision, "x".repeat(3000)));
        byte[] bytes = Files.readAllBytes(log);
        int tear = new Random(revision).nextInt((int) synced, bytes.length - PAGE / 2);
        Path copy = Files.createDirectory(elsewhere.resolve("torn-" + revision));
        Files.copy(folder.database(), copy.resolve("nekohato.db"));
        try (var torn = new RandomAccessFile(copy.resolve(log.getFileName()).toFile(), "rw")) {
          torn.write(bytes, 0, tear);
          torn.setLength(zeroFilled ? bytes.length : tear);
        }

        try (Store store = Store.open(copy)) {
          assertThat(log(store, "a")).isEqualTo(log(running, "a").subList(0, revision));
          assertThat(store.notices()).isEmpty();
          append(store, listing("a"), new LogRow(revision, "again"));
        }
      }
    }
  }

  @Test
  void theDatabaseWithoutItsLogIsNotLeftBehindTheNewestBackup() {
    try (Store running = Store.open(path)) {
      append(running, listing("a"), new LogRow(1, "move"));

      await()
          .atMost(Duration.ofMinutes(1))
          .untilAsserted(
              () -> {
                Path alone = Files.createTempDirectory(elsewhere, "alone");
                Files.copy(folder.database(), alone.resolve("nekohato.db"));
                try (Store store = Store.open(alone)) {
                  assertThat(log(store, "a")).hasSize(2);
                }
              });
    }
  }

  @Test
  void aNewerSchemaIsRefusedByNameAndLeftUntouched() throws IOException, SQLException {
    try (Database database = Database.writing(folder.database())) {
      database.execute("PRAGMA user_version = 99");
    }
    byte[] newer = Files.readAllBytes(folder.database());

    assertThatThrownBy(() -> Store.open(path)).hasMessageContaining("newer Nekohato (schema 99;");
    assertThat(folder.database()).hasBinaryContent(newer);
    assertThat(folder.setAside().folder()).doesNotExist();
  }

  private void appendAndStop(long revision) {
    try (Store store = Store.open(path)) {
      append(store, listing("a"), new LogRow(revision, "move"));
    }
  }
}
