package nekohato.table.devices;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nekohato.dice.Shelf;
import nekohato.game.Status;
import nekohato.store.StoreException;
import nekohato.table.Summary;
import nekohato.table.Tables;
import org.slf4j.LoggerFactory;

/** The leases on disk. Those from before a restart wait here until their table is needed. */
final class StoredLeases {
  private final Shelf shelf;
  private final Map<String, String> saved;
  private final Map<String, SourceView.Holder> unloaded = new HashMap<>();

  /** Loads no table, so that no stored game can keep the service from starting. */
  StoredLeases(Tables tables, Shelf shelf) {
    this.shelf = shelf;
    saved = new HashMap<>(shelf.all());
    saved.forEach(
        (source, id) ->
            tables
                .summary(id)
                .filter(table -> table.status().equals(Status.SETUP.code()))
                .ifPresent(table -> unloaded.put(source, asHolder(table))));
  }

  /** The table that held the source before the restart, if it has not been loaded since. */
  Optional<SourceView.Holder> holderOf(String source) {
    return Optional.ofNullable(unloaded.get(source));
  }

  /** Returns the sources that wait for a table, and forgets them. */
  List<String> takeAll(String tableId) {
    List<String> sources =
        unloaded.entrySet().stream()
            .filter(lease -> lease.getValue().id().equals(tableId))
            .map(Map.Entry::getKey)
            .sorted()
            .toList();
    sources.forEach(unloaded::remove);
    return sources;
  }

  void forget(String source) {
    unloaded.remove(source);
  }

  void forgetAll() {
    unloaded.clear();
  }

  /** Given the table's id for each source that a loaded table holds. */
  void save(Map<String, String> held) {
    var now = new HashMap<>(held);
    unloaded.forEach((source, table) -> now.putIfAbsent(source, table.id()));
    try {
      saved.keySet().stream().filter(source -> !now.containsKey(source)).forEach(shelf::remove);
      now.entrySet().stream()
          .filter(entry -> !saved.entrySet().contains(entry))
          .forEach(entry -> shelf.put(entry.getKey(), entry.getValue()));
    } catch (StoreException e) {
      LoggerFactory.getLogger(StoredLeases.class).warn("Could not save who holds the dice", e);
    }
    saved.clear();
    saved.putAll(now);
  }

  private static SourceView.Holder asHolder(Summary table) {
    List<String> names = table.players().stream().map(Summary.Player::name).toList();
    return new SourceView.Holder(table.id(), table.game(), names);
  }
}
