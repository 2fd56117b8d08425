package nekohato.store;

import static java.lang.ProcessBuilder.Redirect.DISCARD;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * Removes a draft even if this process is killed, for a folder that no later start will sweep. A
 * shell waits on a pipe from us, which the system closes however we end.
 */
final class DraftGuard {
  private static final String SCRIPT =
      "trap '' HUP INT TERM; read -r _; rm -f -- \"$0\" \"$0-journal\"";

  private DraftGuard() {}

  /** The draft goes when the answer is closed. Where there is no shell, nothing guards it. */
  static OutputStream over(Path draft) {
    try {
      return new ProcessBuilder("/bin/sh", "-c", SCRIPT, draft.toAbsolutePath().toString())
          .redirectOutput(DISCARD)
          .redirectError(DISCARD)
          .start()
          .getOutputStream();
    } catch (IOException noShell) {
      return OutputStream.nullOutputStream();
    }
  }
}
