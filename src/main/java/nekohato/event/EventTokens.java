package nekohato.event;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** An event's tokens, derived from its secret so that a link can be shown again. */
public final class EventTokens {
  private static final String ALGORITHM = "HmacSHA256";
  private static final int BYTES = 18;
  private static final Pattern OF_PLAYER = Pattern.compile("([1-9][0-9]{0,3})-.*");

  private final String secret;
  private final long refereeIssue;

  EventTokens(String secret, long refereeIssue) {
    this.secret = secret;
    this.refereeIssue = refereeIssue;
  }

  public String organiser() {
    return sign("organiser");
  }

  public String referee() {
    return sign("referee " + refereeIssue);
  }

  /** It begins with the starting number, so that checking one takes one signature. */
  Optional<String> of(Player player) {
    return Optional.ofNullable(player.claim())
        .map(
            claim -> sign("player " + player.number() + " " + claim.revision() + " " + claim.key()))
        .map(signature -> player.number() + "-" + signature);
  }

  Optional<Actor> actor(String token, List<Player> players) {
    if (matches(organiser(), token)) {
      return Optional.of(Actor.ORGANISER);
    }
    if (matches(referee(), token)) {
      return Optional.of(Actor.REFEREE);
    }
    var parts = OF_PLAYER.matcher(token);
    int number = parts.matches() ? Integer.parseInt(parts.group(1)) : 0;
    return number == 0 || number > players.size()
        ? Optional.empty()
        : of(players.get(number - 1))
            .filter(own -> matches(own, token))
            .map(own -> Actor.player(number));
  }

  EventTokens revokedAt(long revision) {
    return new EventTokens(secret, revision);
  }

  private static boolean matches(String own, String given) {
    return MessageDigest.isEqual(own.getBytes(UTF_8), given.getBytes(UTF_8));
  }

  private String sign(String subject) {
    try {
      Mac mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec(secret.getBytes(UTF_8), ALGORITHM));
      byte[] signature = Arrays.copyOf(mac.doFinal(subject.getBytes(UTF_8)), BYTES);
      return Base64.getUrlEncoder().withoutPadding().encodeToString(signature);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every Java has " + ALGORITHM, e);
    }
  }
}
