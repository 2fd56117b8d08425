package nekohato.store;

import static nekohato.store.RawLogs.append;
import static nekohato.store.RawLogs.delete;
import static nekohato.store.RawLogs.log;
import static nekohato.store.RawLogs.search;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
  @TempDir Path temp;
  private Path folder;
  private Store store;

  static Listing listing(String id) {
    return new Listing(id, "doves", "playing", 0, "", "{}");
  }

  @BeforeEach
  void open() {
    folder = temp.resolve("games?mode=ro 100% #1");
    store = Store.open(folder);
  }

  @AfterEach
  void close() {
    store.close();
  }

  @Test
  void aLogComesBackInOrderAfterReopening() {
    var entries =
        List.of(new LogRow(0, "さくら"), new LogRow(1, "'); --\0🐈"), new LogRow(1L << 51, ""));
    entries.forEach(entry -> append(store, listing("a"), entry));
    append(store, listing("b"), new LogRow(0, "another table's"));
    close();
    open();

    assertThat(log(store, "a")).isEqualTo(entries);
    assertThat(log(store, "unknown")).isEmpty();
    assertThat(store.revisionFloor()).isZero();
    assertThat(store.notices()).isEmpty();
  }

  @Test
  void aRefusedEntryLeavesTheListingAsItWas() {
    append(store, listing("a"), new LogRow(0, "first"));
    var finished = new Listing("a", "doves", "finished", 0, "", "later");

    assertThatThrownBy(() -> append(store, finished, new LogRow(0, "same revision")))
        .isInstanceOf(StoreException.class);
    assertThat(search(store, "", null, 0, 9)).containsExactly(listing("a"));

    append(store, finished, new LogRow(1, "next"));
    assertThat(search(store, "", "finished", 0, 9)).containsExactly(finished);
    assertThat(search(store, "", "playing", 0, 9)).isEmpty();
  }

  @Test
  void theLastTableMadeComesFirstWhateverTheClockSaid() {
    append(store, new Listing("a", "neko", "playing", 200, "", ""), new LogRow(0, ""));
    append(store, new Listing("b", "neko", "playing", 300, "", ""), new LogRow(0, ""));
    append(store, new Listing("c", "neko", "playing", 100, "", ""), new LogRow(0, ""));
    append(store, listing("a"), new LogRow(1, ""));

    assertThat(search(store, "", null, 0, 9)).map(Listing::id).containsExactly("c", "b", "a");
    assertThat(search(store, "", "playing", 1, 1)).map(Listing::id).containsExactly("b");
  }

  @Test
  void searchIgnoresCaseAndWidthAndHasNoWildcards() {
    append(store, new Listing("a", "neko", "playing", 0, "ＢＥＮ ｻｸﾗ", ""), new LogRow(0, ""));
    append(store, new Listing("b", "neko", "playing", 0, "100% Émile", ""), new LogRow(0, ""));

    assertThat(search(store, "ben サク", null, 0, 9)).map(Listing::id).containsExactly("a");
    assertThat(search(store, "éMI", null, 0, 9)).map(Listing::id).containsExactly("b");
    assertThat(search(store, "%", null, 0, 9)).map(Listing::id).containsExactly("b");
    assertThat(search(store, "_", null, 0, 9)).isEmpty();
  }

  @Test
  void aDeletedTableLeavesNothingToTheNext() {
    append(store, listing("a"), new LogRow(7, "old"));

    assertThat(delete(store, "a")).isTrue();
    assertThat(delete(store, "a")).isFalse();
    append(store, listing("b"), new LogRow(0, "new"));
    assertThat(store.listings().count()).isOne();
    assertThat(log(store, "a")).isEmpty();
    assertThat(log(store, "b")).containsExactly(new LogRow(0, "new"));
  }

  @Test
  void shelvesKeepTheirOwnItems() {
    store.put("profiles", "mine", "1");
    store.put("profiles", "mine", "2");
    store.put("profiles", "cafe", "3");
    store.put("dice", "mine", "4");
    store.remove("dice", "mine");

    assertThat(store.shelf("profiles")).containsExactly(entry("cafe", "3"), entry("mine", "2"));
    assertThat(store.get("profiles", "mine")).contains("2");
    assertThat(store.get("dice", "mine")).isEmpty();
  }

  @Test
  void allThatItMakesIsPrivate() throws IOException {
    append(store, listing("a"), new LogRow(0, "a token"));
    Backups.write(folder, folder.resolve("copy"));
    assertThat(HostPin.of(folder)).matches("[0-9]{8}").isEqualTo(HostPin.of(folder));
    close();
    open();

    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList()) {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
            .as(file.toString())
            .endsWith("------");
      }
    }
  }
}
