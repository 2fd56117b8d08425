package nekohato.dice.gpio;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import nekohato.game.Message;

/**
 * The computer's board, as its files describe it. Asking loads nothing of Pi4J.
 *
 * @param root of the file system
 */
public record PiModel(Path root) {
  /** Such as "Raspberry Pi 5 Model B Rev 1.0"; empty on any other computer. */
  public Optional<String> raspberryPi() {
    try {
      String model = Files.readString(root.resolve("sys/firmware/devicetree/base/model")).trim();
      return Optional.of(model).filter(name -> name.startsWith("Raspberry Pi"));
    } catch (IOException noDeviceTree) {
      return Optional.empty();
    }
  }

  /** Why this user cannot use the header, with the fix. */
  public Optional<Message> obstacle() {
    if (raspberryPi().isEmpty()) {
      return Optional.of(Message.of("gpio.not-a-pi"));
    }
    Message obstacle = Message.of("gpio.no-chip");
    try (DirectoryStream<Path> chips = Files.newDirectoryStream(root.resolve("dev"), "gpiochip*")) {
      for (Path chip : chips) {
        if (Files.isReadable(chip) && Files.isWritable(chip)) {
          return Optional.empty();
        }
        obstacle = Message.of("gpio.forbidden", System.getProperty("user.name"));
      }
      return Optional.of(obstacle);
    } catch (IOException | DirectoryIteratorException noDevices) {
      return Optional.of(obstacle);
    }
  }
}
