package nekohato.people;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import nekohato.store.PeopleStore;
import nekohato.store.PeopleStore.PersonRow;
import nekohato.store.PeopleStore.Seat;
import nekohato.store.Store;
import nekohato.store.Write;
import org.jspecify.annotations.Nullable;

/**
 * Who is who. A seat is the person's to whom it was assigned, or else theirs who has its name. No
 * record is ever changed.
 */
public final class Roster {
  private final Store store;
  private final PeopleStore rows;
  private final Set<String> justPlayed = ConcurrentHashMap.newKeySet();
  private volatile boolean outdated;
  private @Nullable RosterIndex index;

  /** Reads nothing until it is asked. */
  public Roster(Store store) {
    this.store = store;
    rows = new PeopleStore(store);
  }

  /** Notes the names at a table. It never blocks. */
  public void played(List<String> names) {
    justPlayed.addAll(names);
  }

  /** After a game was deleted, with which its names may have gone. */
  public void reread() {
    justPlayed.clear();
    outdated = true;
  }

  /** The person, or whom they were merged into. */
  public synchronized Optional<Person> find(String id) {
    return index().find(id).map(Roster::person);
  }

  public synchronized Optional<Person> named(String name) {
    return index().named(name).map(Roster::person);
  }

  public synchronized List<Person> search(String text, int limit) {
    return index().search(text).limit(limit).map(Roster::person).toList();
  }

  /** Whether their name stands for somebody else, who had it first. */
  public synchronized boolean isNamesake(String id) {
    return find(id)
        .flatMap(own -> named(own.name()).filter(first -> !first.equals(own)))
        .isPresent();
  }

  public synchronized int size() {
    return index().size();
  }

  /** Those who were merged, by the id of whom they count as. */
  public synchronized Map<String, List<Person>> merged() {
    Map<String, List<Person>> merged = new HashMap<>();
    index()
        .merged()
        .forEach((id, all) -> merged.put(id, all.stream().map(Roster::person).toList()));
    return merged;
  }

  /** In seat order. Of two seats with one name, the second is nobody's until it is assigned. */
  public List<Optional<Person>> at(String table, List<String> names) {
    Map<Integer, String> assigned = rows.assignedAt(table);
    Set<Person> seated = new HashSet<>();
    assigned.values().forEach(id -> find(id).ifPresent(seated::add));
    List<Optional<Person>> people = new ArrayList<>();
    for (String name : names) {
      String id = assigned.get(people.size());
      people.add(id == null ? named(name).filter(seated::add) : find(id));
    }
    return people;
  }

  public Set<String> tablesOf(String person) {
    Set<String> ids = new HashSet<>();
    List<String> spellings = new ArrayList<>();
    synchronized (this) {
      RosterIndex known = index();
      String id = known.find(person).map(PersonRow::id).orElse(person);
      ids.add(id);
      known.merged().getOrDefault(id, List.of()).forEach(row -> ids.add(row.id()));
      known.namesOf(ids).forEach(name -> spellings.addAll(known.spellingsOf(name)));
    }
    Set<String> tables = new HashSet<>();
    ids.forEach(id -> tables.addAll(rows.assignedTables(id)));
    spellings.forEach(name -> rows.unassignedSeats(name).forEach(seat -> tables.add(seat.table())));
    return tables;
  }

  /** Somebody new, who is on the roster once they are saved. */
  public static Person newPerson(String name, String note) {
    return new Person(
        UUID.randomUUID().toString(), PersonName.checked(name), PersonName.checkedNote(note));
  }

  public synchronized Person rename(Person person, String name, String note) {
    var renamed = new Person(person.id(), PersonName.checked(name), PersonName.checkedNote(note));
    save(List.of(renamed), Write.NOTHING);
    return renamed;
  }

  /** Stores people, so that they outlast their games, in one commit with {@code alongside}. */
  public synchronized void save(List<Person> people, Write alongside) {
    put(
        people.stream().map(it -> new PersonRow(it.id(), it.name(), it.note(), null)).toList(),
        alongside);
  }

  /** Returns whom both now count as. */
  public synchronized Optional<Person> merge(String id, String into) {
    PersonRow from = index().find(id).orElse(null);
    PersonRow to = index().find(into).orElse(null);
    if (from == null || to == null) {
      return Optional.empty();
    }
    if (!from.equals(to)) {
      put(List.of(to, new PersonRow(from.id(), from.name(), from.note(), to.id())), Write.NOTHING);
    }
    return Optional.of(person(to));
  }

  public synchronized Optional<Person> unmerge(String id) {
    Optional<Person> own = index().row(id).map(Roster::person);
    own.ifPresent(person -> save(List.of(person), Write.NOTHING));
    return own;
  }

  /** The person must be saved no later than this is committed. */
  public Write assigning(String table, int seat, String person) {
    return rows.assigning(new Seat(table, seat), person);
  }

  private void put(List<PersonRow> people, Write alongside) {
    RosterIndex known = index();
    List<Write> writes = new ArrayList<>(List.of(alongside));
    Map<String, String> names = new HashMap<>();
    for (PersonRow person : people) {
      writes.add(rows.putting(person));
      String name = PersonName.folded(person.name());
      PersonRow owner = known.owner(name).orElse(person);
      boolean own = owner.id().equals(person.id());
      // A name that its owner has given up passes on, but not the games played under it.
      boolean passes = !own && !PersonName.folded(owner.name()).equals(name);
      if ((own || passes) && !PersonName.isPlaceholder(name) && !names.containsKey(name)) {
        names.put(name, person.id());
        writes.add(rows.naming(name, person.id()));
        if (passes) {
          known.spellingsOf(name).stream()
              .flatMap(spelling -> rows.unassignedSeats(spelling).stream())
              .forEach(seat -> writes.add(0, rows.assigning(seat, owner.id())));
        }
      }
    }
    store.commit(Write.all(writes));
    people.forEach(known::put);
    names.forEach(known::name);
  }

  private RosterIndex index() {
    if (index == null || outdated) {
      outdated = false;
      index = null;
      index = new RosterIndex(rows);
    }
    for (Iterator<String> names = justPlayed.iterator(); names.hasNext(); names.remove()) {
      index.played(names.next());
    }
    return index;
  }

  private static Person person(PersonRow row) {
    return new Person(row.id(), row.name(), row.note());
  }
}
