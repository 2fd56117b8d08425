package nekohato.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import nekohato.store.PrivateFiles;

/**
 * A short copy of the log in the data folder, for the support file. The journal is closed to the
 * service's user, and on a Pi it may not outlive a reboot.
 */
public final class ServiceLog {
  private static final int MAX_FILE_BYTES = 128 * 1024;
  private static final int MAX_LINE_BYTES = 2048;

  private final Path newer;
  private final Path older;

  public ServiceLog(Path dataFolder) {
    newer = dataFolder.resolve("log");
    older = dataFolder.resolve("log.1");
  }

  /** A stream that writes to the given one, and copies each line here. */
  public PrintStream copying(PrintStream target) {
    var line = new ByteArrayOutputStream();
    var both =
        new OutputStream() {
          @Override
          public void write(byte[] bytes, int from, int length) {
            target.write(bytes, from, length);
            for (int i = from; i < from + length; i++) {
              if (bytes[i] == '\n') {
                append(line.toString(UTF_8));
                line.reset();
              } else if (line.size() < MAX_LINE_BYTES) {
                line.write(bytes[i]);
              }
            }
          }

          @Override
          public void write(int one) {
            write(new byte[] {(byte) one}, 0, 1);
          }
        };
    return new PrintStream(both, true, UTF_8);
  }

  public synchronized String text() {
    return read(older) + read(newer);
  }

  private synchronized void append(String line) {
    try {
      if (Files.exists(newer) && Files.size(newer) > MAX_FILE_BYTES) {
        Files.move(newer, older, REPLACE_EXISTING);
      }
      PrivateFiles.touch(newer);
      String dated = Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + line + "\n";
      Files.writeString(newer, dated, APPEND);
    } catch (IOException fullDisk) {
      // The line has gone to the real log, and to report this would come back here.
    }
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8).replace("\0", "");
    } catch (IOException absent) {
      return "";
    }
  }
}
