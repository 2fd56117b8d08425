package nekohato.dice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Dice that send their throws over HTTP. Each appears, under its own name, when it first does. */
public final class PostedDice implements DiceSource {
  private static final int MOST_DEVICES = 16;
  private static final int TOKEN_BYTES = 16;
  private static final String TOKEN = "token";

  private final Shelf shelf;

  /** The key of each device's latest throw; the device that has been quiet longest comes first. */
  private final Map<String, String> lastKeys = new LinkedHashMap<>();

  private @Nullable DiceListener listener;
  private @Nullable String token;

  public PostedDice(Shelf shelf) {
    this.shelf = shelf;
    this.token = shelf.all().get(TOKEN);
  }

  @Override
  public synchronized void start(DiceListener newListener) {
    listener = newListener;
  }

  /** There is none, and so no way in, until the host first asks for it. */
  public synchronized String token() {
    return token == null ? renewToken() : token;
  }

  public synchronized String renewToken() {
    byte[] secret = new byte[TOKEN_BYTES];
    new SecureRandom().nextBytes(secret);
    String fresh = HexFormat.of().formatHex(secret);
    shelf.put(TOKEN, fresh);
    token = fresh;
    return fresh;
  }

  public synchronized boolean accepts(String offered) {
    return token != null && MessageDigest.isEqual(token.getBytes(UTF_8), offered.getBytes(UTF_8));
  }

  /**
   * Returns the device's id.
   *
   * @param key the sender's id for the throw, so that sending it again does nothing; may be empty
   */
  public synchronized String post(String name, String key, String line, List<Integer> faces) {
    DiceListener dispatcher = Objects.requireNonNull(listener, "Not started");
    String id = "http:" + name;
    String lastKey = lastKeys.remove(id);
    lastKeys.put(id, key);
    if (lastKeys.size() > MOST_DEVICES) {
      String quietest = lastKeys.keySet().iterator().next();
      lastKeys.remove(quietest);
      dispatcher.removed(quietest);
    }
    if (lastKey == null) {
      dispatcher.changed(new Device(id, "http", name, Device.State.READY, null, null));
    }
    if (key.isEmpty() || !key.equals(lastKey)) {
      dispatcher.heard(id, line);
      dispatcher.thrown(id, faces);
    }
    return id;
  }

  @Override
  public void close() {}
}
