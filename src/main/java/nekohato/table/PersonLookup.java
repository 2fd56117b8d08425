package nekohato.table;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who sat at a table. A record has only names, and the roster knows whose they are. */
public interface PersonLookup {
  PersonLookup NOBODY =
      new PersonLookup() {
        @Override
        public List<@Nullable Person> at(String tableId, List<String> names) {
          return List.of();
        }

        @Override
        public Collection<String> tablesOf(String personId) {
          return List.of();
        }
      };

  /** Somebody on the roster, under the name that they have there now. */
  record Person(String id, String name) {}

  /** In seat order; null for a seat that was nobody's. */
  List<@Nullable Person> at(String tableId, List<String> names);

  Collection<String> tablesOf(String personId);

  /** Whether somebody who came onto the roster earlier has the same name. */
  default boolean hasNamesake(String personId) {
    return false;
  }
}
