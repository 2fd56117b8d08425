package nekohato.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import nekohato.game.Message;
import nekohato.store.PrivateFiles;

/**
 * The big screen on the computer's own display. The package's {@code kiosk} script runs in the
 * desktop's session, and shows the page for as long as the file that is written here exists.
 */
public record Kiosk(Machine machine, HostFile choices) {
  private static final String CHOICE = "kiosk";

  public boolean isOn() {
    return choices.flag(CHOICE);
  }

  public Optional<Message> obstacle() {
    if (!machine.isControlled()) {
      return Optional.of(Message.of("host.not-controlled"));
    }
    return machine.has("usr/bin/chromium") || machine.has("usr/bin/chromium-browser")
        ? Optional.empty()
        : Optional.of(Message.of("host.no-desktop"));
  }

  public void turn(boolean on) {
    if (on && obstacle().isPresent()) {
      throw new HostException(machine.isControlled() ? "no-desktop" : "not-controlled");
    }
    choices.update(all -> all.put(CHOICE, on));
  }

  /** Tells the script what is chosen. {@code /run} is empty after every boot. */
  public void publish(int port) {
    if (!machine.isControlled()) {
      return;
    }
    Path file = machine.root().resolve("run/nekohato/kiosk");
    try {
      if (isOn()) {
        PrivateFiles.write(file, port + " " + choices.text("language") + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
      } else {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      throw new HostException("not-saved", file, String.valueOf(e.getMessage()));
    }
  }
}
