package nekohato.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nekohato.game.Message;
import org.jspecify.annotations.Nullable;

/**
 * Puts a sound database in a locked folder. A new one is finished under another name, and from the
 * moment that it is called the replacement, whoever next locks the folder completes the swap. So a
 * kill at any point leaves the old games or the new ones.
 */
final class Recovery {
  private final DataFolder folder;

  Recovery(DataFolder folder) {
    this.folder = folder;
  }

  /** Returns what the host must be told. */
  List<Message> ensureDatabase() throws IOException, SQLException {
    List<Message> notices = new ArrayList<>();
    finishReplacing();
    if (folder.databaseFiles().isEmpty() && folder.backups().newestFirst().isEmpty()) {
      prepare(null, false, folder.database());
    } else if (!isUsable()) {
      Path backup = newestSoundBackup();
      notices.add(
          backup == null
              ? Message.of("store.started-empty")
              : Message.of("store.recovered", folder.path().relativize(backup)));
      prepareReplacement(backup);
      swap()
          .ifPresent(
              aside -> notices.add(Message.of("store.set-aside", folder.path().relativize(aside))));
    }
    if (Files.exists(folder.damageMark())) {
      Files.delete(folder.damageMark());
    }
    return notices;
  }

  /** With no backup, the replacement is empty. */
  void prepareReplacement(@Nullable Path backup) throws IOException, SQLException {
    prepare(backup, true, folder.replacement());
  }

  /** Completes a restore, if one is under way. Returns where the old database has been put. */
  Optional<Path> finishReplacing() throws IOException, SQLException {
    if (Files.notExists(folder.replacement())) {
      return Optional.empty();
    }
    Optional<Path> aside = swap();
    // Otherwise a recovery would bring back what the host has just chosen to replace.
    if (Backups.makeRoom(folder, Files.size(folder.database()))) {
      Backups.addTo(folder, folder.database());
    }
    return aside;
  }

  private boolean isUsable() throws IOException, SQLException {
    Path file = folder.database();
    boolean small = file.toFile().length() <= Inspection.SMALL_BYTES;
    return (small || Files.exists(folder.damageMark()))
        ? Inspection.isSound(file)
        : Inspection.looksSound(file);
  }

  private @Nullable Path newestSoundBackup() throws IOException, SQLException {
    for (Path backup : folder.backups().newestFirst()) {
      if (Inspection.isSound(backup)) {
        return backup;
      }
    }
    return null;
  }

  private void prepare(@Nullable Path backup, boolean wentBack, Path target)
      throws IOException, SQLException {
    Path draft = PrivateFiles.draftIn(folder.path());
    try {
      if (backup != null) {
        try (Database source = Database.reading(backup)) {
          source.copyInto(draft);
        }
      }
      try (Database database = Database.drafting(draft)) {
        Schema.CURRENT.migrate(database);
        if (wentBack) {
          long floor = database.number("SELECT floor FROM revisions");
          database.update(
              "UPDATE revisions SET floor = ?", RevisionFloor.raise(folder, floor, Instant.now()));
        }
        database.execute("PRAGMA journal_mode = WAL");
      }
      PrivateFiles.matchOwner(draft);
      PrivateFiles.publish(draft, target);
    } finally {
      PrivateFiles.discard(draft);
    }
  }

  private Optional<Path> swap() throws IOException {
    Optional<Path> aside = setAside();
    PrivateFiles.publish(folder.replacement(), folder.database());
    return aside;
  }

  /** Through a folder with a fixed name, so that a kill cannot part a database from its log. */
  private Optional<Path> setAside() throws IOException {
    Path unfinished = folder.setAside().folder().resolve("unfinished");
    List<Path> files = folder.databaseFiles();
    if (files.isEmpty() && Files.notExists(unfinished)) {
      return Optional.empty();
    }
    Path aside = folder.setAside().next();
    PrivateFiles.makeSubfolder(unfinished);
    for (Path file : files) {
      Files.move(file, unfinished.resolve(file.getFileName()));
    }
    PrivateFiles.syncFolder(unfinished);
    Files.move(unfinished, aside);
    PrivateFiles.syncFolder(folder.setAside().folder());
    PrivateFiles.syncFolder(folder.path());
    return Optional.of(aside);
  }
}
