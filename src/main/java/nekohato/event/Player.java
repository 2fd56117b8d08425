package nekohato.event;

import java.util.HashMap;
import java.util.Map;
import nekohato.event.log.EventEntry.RoundOffSet;
import nekohato.people.Person;
import nekohato.people.Roster;
import org.jspecify.annotations.Nullable;

/**
 * Somebody in an event.
 *
 * @param name as it was entered; the roster has the current one
 * @param present false after a drop-out
 * @param roundsOff by round, whether it is worth half a point
 */
public record Player(
    int number,
    String person,
    String name,
    boolean present,
    Map<Integer, Boolean> roundsOff,
    @Nullable Claim claim) {
  /** The digest of a phone's key, and the revision at which it took the name. */
  public record Claim(String key, long revision) {}

  /** As the roster has them now. */
  public Person in(Roster roster) {
    return roster.find(person).orElseGet(() -> new Person(person, name, ""));
  }

  Player withPresence(boolean here) {
    return new Player(number, person, name, here, roundsOff, claim);
  }

  Player withClaim(@Nullable Claim phone) {
    return new Player(number, person, name, present, roundsOff, phone);
  }

  Player with(RoundOffSet change) {
    var rounds = new HashMap<>(roundsOff);
    rounds.remove(change.round());
    if (change.off()) {
      rounds.put(change.round(), change.halfPoint());
    }
    return new Player(number, person, name, present, Map.copyOf(rounds), claim);
  }
}
