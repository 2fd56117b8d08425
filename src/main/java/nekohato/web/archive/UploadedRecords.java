package nekohato.web.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Comparator.comparing;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import nekohato.record.GameRecord;
import nekohato.record.Provenance;
import nekohato.web.http.ApiException;

/** The records of an upload, unpacked into one scratch file so that they can be taken in order. */
final class UploadedRecords implements Closeable {
  private static final int MAX_FILES = 50_000;
  private static final int MAX_BYTES = 128 << 20;
  private static final byte[] ZIP = {'P', 'K'};

  /** As {@link RecordsZip} names a file: the day, the game and the table's id. */
  private static final Pattern OURS =
      Pattern.compile("(2\\d{3}-\\d\\d-\\d\\d)-[a-z]+-(\\w{10})\\.txt");

  record File(String name, long start, int length) {
    String day() {
      Matcher ours = OURS.matcher(name);
      return ours.matches() ? ours.group(1) : "";
    }

    /** The records in a zip of release 1.0.0 have their day and id only in their names. */
    GameRecord identified(GameRecord record) {
      Matcher ours = OURS.matcher(name);
      if (!ours.matches() || !record.provenance().equals(new Provenance(null, null, null))) {
        return record;
      }
      try {
        return record.withProvenance(
            new Provenance(ours.group(2), Instant.parse(day() + "T12:00:00Z"), null));
      } catch (DateTimeParseException noSuchDay) {
        return record;
      }
    }
  }

  private final FileChannel scratch;
  private final List<File> files = new ArrayList<>();
  private long unpacked;

  UploadedRecords(Path draft) throws IOException {
    scratch = FileChannel.open(draft, READ, WRITE, DELETE_ON_CLOSE);
  }

  /** Reads a zip, or anything else as one record. */
  void read(BufferedInputStream upload) {
    try {
      upload.mark(4);
      byte[] start = upload.readNBytes(4);
      upload.reset();
      if (start.length == 4 && Arrays.equals(start, 0, 2, ZIP, 0, 2) && start[2] < '\t') {
        unzip(new ZipInputStream(upload, ISO_8859_1));
      } else {
        keep("", upload);
      }
    } catch (IOException | IllegalArgumentException damaged) {
      throw new UnreadableException(Message.of("archive.bad-zip"));
    }
    if (files.isEmpty()) {
      throw new UnreadableException(Message.of("archive.no-records"));
    }
  }

  /** The history lists the last stored first, and so does our zip. */
  List<File> oldestFirst() {
    var ordered = new ArrayList<>(files);
    Collections.reverse(ordered);
    ordered.sort(comparing(File::day));
    return ordered;
  }

  byte[] content(File file) throws IOException {
    return Channels.newInputStream(scratch.position(file.start())).readNBytes(file.length());
  }

  @Override
  public void close() throws IOException {
    scratch.close();
  }

  private void unzip(ZipInputStream zip) throws IOException {
    int entries = 0;
    for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
      if (++entries > MAX_FILES + 1) {
        throw tooLarge();
      }
      String name = entry.getName().substring(entry.getName().lastIndexOf('/') + 1);
      // Names that start with a dot are what macOS adds when it packs a folder.
      if (name.toLowerCase(Locale.ROOT).endsWith(".txt")
          && !name.startsWith(".")
          && !name.equals(RecordsZip.UNREADABLE)) {
        keep(Excerpt.of(name), zip);
      }
      for (long skipped = 1; skipped > 0; count(skipped)) {
        skipped = zip.skip(GameRecord.MAX_BYTES);
      }
    }
  }

  /** One byte more than a record may have is kept, so that its reader refuses it by name. */
  private void keep(String name, InputStream content) throws IOException {
    byte[] bytes = content.readNBytes(GameRecord.MAX_BYTES + 1);
    count(bytes.length);
    files.add(new File(name, scratch.position(), bytes.length));
    try {
      Channels.newOutputStream(scratch).write(bytes);
    } catch (IOException e) {
      throw new ApiException(503, "not-saved", Message.of("store.full"));
    }
  }

  private void count(long bytes) {
    unpacked += bytes;
    if (unpacked > MAX_BYTES) {
      throw tooLarge();
    }
  }

  private static ApiException tooLarge() {
    return new ApiException(
        413, "too-large", Message.of("archive.large-zip", MAX_FILES, MAX_BYTES >> 20));
  }
}
