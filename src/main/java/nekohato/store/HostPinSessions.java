package nekohato.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The sign-ins with the host's PIN. Each is known by a hash of its token and the PIN, so a new PIN
 * ends them all. They run on the monotonic clock, so setting the date ends none.
 */
public final class HostPinSessions {
  public static final Duration LIFETIME = Duration.ofHours(12);

  private static final String PREFIX = "host.";
  private static final int MAX_SESSIONS = 64;
  private static final Pattern LINE = Pattern.compile("([0-9a-f]{64}) ([0-9]{1,15})\n");

  private final Supplier<String> pin;
  private final LongSupplier nanoTime;
  private final LongSupplier epochMillis;

  /** When each ends, by {@link #nanoTime}, the oldest first. */
  private final Map<String, Long> ends = new LinkedHashMap<>();

  private @Nullable Path file;

  public HostPinSessions(Supplier<String> pin, LongSupplier nanoTime, LongSupplier epochMillis) {
    this.pin = pin;
    this.nanoTime = nanoTime;
    this.epochMillis = epochMillis;
  }

  public static boolean isToken(String text) {
    return text.startsWith(PREFIX);
  }

  /** Makes the sign-ins outlive a restart and a restore. Like the PIN, they are in no backup. */
  public synchronized void keepIn(Path dataFolder) {
    Path kept = dataFolder.resolve("sign-ins");
    file = kept;
    try {
      Matcher line = LINE.matcher(Files.exists(kept) ? Files.readString(kept, ISO_8859_1) : "");
      while (line.find()) {
        long left = Long.parseLong(line.group(2)) - epochMillis.getAsLong();
        if (left > 0) {
          long nanos = Duration.ofMillis(Math.min(left, LIFETIME.toMillis())).toNanos();
          ends.put(line.group(1), nanoTime.getAsLong() + nanos);
        }
      }
    } catch (IOException e) {
      warn(kept, e);
    }
  }

  /** Returns the new sign-in's token. */
  public synchronized String open() {
    byte[] secret = new byte[20];
    new SecureRandom().nextBytes(secret);
    String token = PREFIX + HexFormat.of().formatHex(secret);
    ends.put(hash(token), nanoTime.getAsLong() + LIFETIME.toNanos());
    if (ends.size() > MAX_SESSIONS) {
      ends.remove(ends.keySet().iterator().next());
    }
    save();
    return token;
  }

  public synchronized boolean isOpen(String token) {
    Long end = ends.get(hash(token));
    return end != null && end - nanoTime.getAsLong() > 0;
  }

  public synchronized void end(String token) {
    if (ends.remove(hash(token)) != null) {
      save();
    }
  }

  public synchronized void endAll() {
    ends.clear();
    save();
  }

  /** The file counts by the date, so call this after setting that. */
  public synchronized void save() {
    long now = nanoTime.getAsLong();
    ends.values().removeIf(end -> end - now <= 0);
    if (file == null) {
      return;
    }
    long date = epochMillis.getAsLong();
    var text = new StringBuilder();
    ends.forEach((hash, end) -> text.append(hash + " " + (date + (end - now) / 1_000_000) + "\n"));
    try {
      PrivateFiles.write(file, text.toString());
    } catch (IOException e) {
      // On a full disk the host must still sign in, to delete games. A stale file would bring an
      // ended sign-in back.
      PrivateFiles.discard(file);
      warn(file, e);
    }
  }

  private String hash(String token) {
    try {
      byte[] both = (token + " " + pin.get()).getBytes(UTF_8);
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(both));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void warn(Path file, IOException e) {
    LoggerFactory.getLogger(HostPinSessions.class)
        .warn("Sign-ins will not outlive a restart: {}: {}", file, e.toString());
  }
}
