package nekohato.cli;

import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nekohato.web.host.QrCode;
import org.jspecify.annotations.Nullable;

/** The address, its QR code and the PIN, for somebody at a terminal. */
final class Welcome {
  private static final int QUIET_ZONE = 4;

  /** A scanner needs dark on light, whatever the terminal's own colours are. */
  private static final String BLACK_ON_WHITE = "\u001b[30;107m";

  private static final String PLAIN = "\u001b[0m";

  /** apt keeps its terminal raw, where a line feed alone does not go back to the margin. */
  private static final String LINE_END = "\r\n";

  private Welcome() {}

  /** Whether standard output is a terminal, and so is no log. */
  static boolean isForTerminal() {
    try {
      return Files.readSymbolicLink(Path.of("/proc/self/fd/1"))
          .toString()
          .matches("/dev/(pts/[0-9]+|tty.*)");
    } catch (IOException notLinux) {
      return isTerminal(System.console());
    }
  }

  static String text(String origin, String pin) {
    var text = new StringBuilder(LINE_END);
    List<String> rows = QrCode.rows(origin);
    int end = rows.size() + QUIET_ZONE;
    for (int y = -QUIET_ZONE; y < end; y += 2) {
      text.append(BLACK_ON_WHITE);
      for (int x = -QUIET_ZONE; x < end; x++) {
        text.append(" ▀▄█".charAt(module(rows, x, y) + 2 * module(rows, x, y + 1)));
      }
      text.append(PLAIN + LINE_END);
    }
    text.append(LINE_END + "Scan the code with a phone, or open " + origin + LINE_END);
    return text + "Then tap Host, and enter the PIN: " + pin + LINE_END;
  }

  private static int module(List<String> rows, int x, int y) {
    boolean inside = Math.min(x, y) >= 0 && Math.max(x, y) < rows.size();
    return inside ? rows.get(y).charAt(x) - '0' : 0;
  }

  /** Java 22 to 24 have a console even when the output is a file, and a method to tell. */
  private static boolean isTerminal(@Nullable Console console) {
    try {
      return console != null && (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }
}
