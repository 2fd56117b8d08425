package nekohato.web.people;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import nekohato.people.Roster;
import nekohato.table.PersonLookup;
import nekohato.table.Snapshot;
import nekohato.table.Tables;
import org.jspecify.annotations.Nullable;

/** Lets the history and the exports go by person. */
public final class RosterLookup implements PersonLookup {
  private final Roster roster;

  private RosterLookup(Roster roster) {
    this.roster = roster;
  }

  /** A roster that follows these tables, and that their history uses. */
  public static Roster connect(Tables tables) {
    var roster = new Roster(tables.store());
    tables.setPeople(new RosterLookup(roster));
    tables.onDelete(id -> roster.reread());
    tables.listen(
        table -> {
          Snapshot state = table.now();
          if (!table.isDeleted()) {
            boolean alone = !state.options().opponent().equals("none");
            roster.played(alone ? state.players().subList(0, 1) : state.players());
          }
        });
    return roster;
  }

  @Override
  public List<PersonLookup.@Nullable Person> at(String tableId, List<String> names) {
    List<PersonLookup.@Nullable Person> people = new ArrayList<>();
    for (var seat : roster.at(tableId, names)) {
      people.add(seat.map(it -> new PersonLookup.Person(it.id(), it.name())).orElse(null));
    }
    return people;
  }

  @Override
  public boolean hasNamesake(String personId) {
    return roster.isNamesake(personId);
  }

  @Override
  public Collection<String> tablesOf(String personId) {
    return roster.tablesOf(personId);
  }
}
