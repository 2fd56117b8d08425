package nekohato.people;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nekohato.store.PeopleStore;
import nekohato.store.PeopleStore.PersonRow;

/** The stored people, and one more for each name in the games that none of them has. */
final class RosterIndex {
  private final Map<String, PersonRow> people = new LinkedHashMap<>();

  /** People's ids by folded name. */
  private final Map<String, String> owners;

  private final Map<String, Set<String>> spellings = new HashMap<>();
  private final Map<String, Long> lastPlayed = new HashMap<>();
  private long latest;

  RosterIndex(PeopleStore store) {
    store.people().forEach(this::put);
    owners = store.names();
    store.spellings().forEach(spelling -> played(spelling.name(), spelling.latest()));
  }

  void played(String spelling) {
    played(spelling, latest + 1);
  }

  private void played(String spelling, long order) {
    String folded = PersonName.folded(spelling);
    if (PersonName.isPlaceholder(folded)) {
      return;
    }
    // The id comes from the name, so that it lasts with nothing written.
    String id =
        owners.computeIfAbsent(
            folded, name -> UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString());
    people.putIfAbsent(id, new PersonRow(id, PersonName.tidied(spelling), "", null));
    spellings.computeIfAbsent(folded, name -> new HashSet<>()).add(spelling);
    lastPlayed.merge(id, order, Math::max);
    latest = Math.max(latest, order);
  }

  void put(PersonRow person) {
    people.put(person.id(), person);
  }

  int size() {
    return people.size();
  }

  void name(String folded, String id) {
    owners.put(folded, id);
  }

  /** As stored, even if merged. */
  Optional<PersonRow> row(String id) {
    return Optional.ofNullable(people.get(id));
  }

  /** The person, or whom they were merged into. */
  Optional<PersonRow> find(String id) {
    return row(id)
        .flatMap(row -> row.mergedInto() == null ? Optional.of(row) : find(row.mergedInto()));
  }

  /** As stored, even if merged. */
  Optional<PersonRow> owner(String folded) {
    return Optional.ofNullable(owners.get(folded)).flatMap(this::row);
  }

  Optional<PersonRow> named(String name) {
    return owner(PersonName.folded(name)).flatMap(row -> find(row.id()));
  }

  /** Those who were merged, by the id of whom they count as. */
  Map<String, List<PersonRow>> merged() {
    return people.values().stream()
        .filter(row -> row.mergedInto() != null)
        .collect(Collectors.groupingBy(row -> find(row.id()).orElse(row).id()));
  }

  /** The folded names that stand for any of these people. */
  List<String> namesOf(Set<String> ids) {
    return owners.keySet().stream().filter(name -> ids.contains(owners.get(name))).toList();
  }

  Set<String> spellingsOf(String folded) {
    return spellings.getOrDefault(folded, Set.of());
  }

  /** Names that begin with the text come first, and then those who played last. */
  Stream<PersonRow> search(String text) {
    record Match(PersonRow row, int position, long lastPlayed) {}
    String wanted = PersonName.folded(text);
    return people.values().stream()
        .map(
            row ->
                new Match(
                    row,
                    PersonName.folded(row.name()).indexOf(wanted),
                    lastPlayed.getOrDefault(row.id(), 0L)))
        .filter(match -> match.position >= 0)
        .sorted(
            Comparator.comparing((Match match) -> match.position > 0)
                .thenComparingLong(match -> -match.lastPlayed)
                .thenComparing(match -> match.row.name()))
        .flatMap(match -> find(match.row.id()).stream())
        .distinct();
  }
}
