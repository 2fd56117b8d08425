package nekohato.event;

import static java.util.Objects.requireNonNullElse;
import static nekohato.event.EventException.Reason.ALREADY_ENTERED;
import static nekohato.event.EventException.Reason.TOO_MANY_PLAYERS;
import static nekohato.event.EventException.Reason.UNKNOWN_PLAYER;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import nekohato.event.log.EventEntry.StoredPlayer;
import nekohato.people.Person;
import nekohato.people.Roster;
import org.jspecify.annotations.Nullable;

/** Somebody to be entered: a name, or the id of a person on the roster. */
public record Entrant(@Nullable String name, @Nullable String person) {
  /** A name is the roster's person of that name. Given twice, it is two people. */
  static List<Person> people(
      List<Entrant> entrants, List<Player> entered, EventRequest request, Roster roster) {
    if (entered.size() + entrants.size() > PlayerChanges.MAX_PLAYERS) {
      throw new EventException(TOO_MANY_PLAYERS, PlayerChanges.MAX_PLAYERS);
    }
    Set<String> earlier =
        entered.stream().map(player -> player.in(roster).id()).collect(Collectors.toSet());
    Set<String> taken = new HashSet<>(earlier);
    entrants.forEach(entrant -> entrant.picked(roster).ifPresent(it -> taken.add(it.id())));
    List<Person> people = new ArrayList<>();
    for (Entrant entrant : entrants) {
      Person picked = entrant.picked(roster).orElse(null);
      if (picked != null && (earlier.contains(picked.id()) || people.contains(picked))) {
        request.warn(ALREADY_ENTERED, picked.name());
        people.add(Roster.newPerson(picked.name(), ""));
      } else if (picked != null) {
        people.add(picked);
      } else {
        String name = requireNonNullElse(entrant.name, "");
        Optional<Person> known = roster.named(name);
        known
            .filter(it -> earlier.contains(it.id()))
            .ifPresent(it -> request.warn(ALREADY_ENTERED, it.name()));
        people.add(
            known.filter(it -> taken.add(it.id())).orElseGet(() -> Roster.newPerson(name, "")));
      }
    }
    return people;
  }

  static List<StoredPlayer> stored(List<Person> people) {
    return people.stream().map(person -> new StoredPlayer(person.id(), person.name())).toList();
  }

  private Optional<Person> picked(Roster roster) {
    return Optional.ofNullable(person)
        .map(id -> roster.find(id).orElseThrow(() -> new EventException(UNKNOWN_PLAYER)));
  }
}
