package nekohato.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Locale;

/** The PIN that guards deleting, settings and backups. It is in no backup. */
public final class HostPin {
  private HostPin() {}

  /** The folder's PIN, which is made if there is none. */
  public static String of(Path dataFolder) {
    Path file = new DataFolder(dataFolder).pin();
    try {
      String kept =
          Files.exists(file) ? Files.readString(file, StandardCharsets.ISO_8859_1).strip() : "";
      return isValid(kept) ? kept : renew(dataFolder);
    } catch (IOException e) {
      throw StoreException.unusable(e, dataFolder);
    }
  }

  /** Fewer digits could be guessed within days, even at the rate that guesses are let through. */
  public static boolean isValid(String pin) {
    return pin.matches("[0-9]{6,16}");
  }

  /** Replaces the folder's PIN with a random one. */
  public static String renew(Path dataFolder) {
    String pin = String.format(Locale.ROOT, "%08d", new SecureRandom().nextInt(100_000_000));
    set(dataFolder, pin);
    return pin;
  }

  public static void set(Path dataFolder, String pin) {
    try {
      PrivateFiles.makeFolder(dataFolder);
      PrivateFiles.write(new DataFolder(dataFolder).pin(), pin + "\n");
    } catch (IOException e) {
      throw StoreException.unusable(e, dataFolder);
    }
  }
}
