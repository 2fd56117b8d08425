package nekohato.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import nekohato.table.log.LogEntry.Change;
import nekohato.table.log.LogEntry.Recovered;
import nekohato.table.log.LogEntry.Revoked;

/**
 * A table's tokens, derived from its secret so that the referee can show a link again. Those of an
 * earlier issue stop working.
 *
 * @param refereeIssue the revision that last replaced the referee's token, or 0
 * @param playerIssue the same for the tokens that can play
 */
record Tokens(String secret, long refereeIssue, long playerIssue) {
  private static final String ALGORITHM = "HmacSHA256";
  private static final int BYTES = 18;
  private static final SecureRandom RANDOM = new SecureRandom();

  static String newSecret() {
    var secret = new byte[BYTES];
    RANDOM.nextBytes(secret);
    return encode(secret);
  }

  Tokens after(Change change, long revision) {
    return new Tokens(
        secret,
        change instanceof Recovered ? revision : refereeIssue,
        change instanceof Revoked ? revision : playerIssue);
  }

  String of(Role role) {
    try {
      Mac mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec(secret.getBytes(UTF_8), ALGORITHM));
      String subject = role.name() + " " + (role.isReferee() ? refereeIssue : playerIssue);
      return encode(Arrays.copyOf(mac.doFinal(subject.getBytes(UTF_8)), BYTES));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every Java has " + ALGORITHM, e);
    }
  }

  Optional<Role> roleOf(String token, List<String> seats) {
    byte[] given = token.getBytes(UTF_8);
    return Stream.concat(Stream.of(Role.REFEREE, Role.PLAYER), seats.stream().map(Role::new))
        .filter(role -> MessageDigest.isEqual(of(role).getBytes(UTF_8), given))
        .findFirst();
  }

  @Override
  public String toString() {
    return "Tokens";
  }

  private static String encode(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }
}
