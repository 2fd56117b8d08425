package nekohato.table.devices;

import java.util.List;
import java.util.Optional;
import nekohato.table.Table;

/**
 * What one table's phones can ask of the dispatcher. Each answers with the table's dice after it.
 */
public final class DiceRequests {
  private final DiceDispatcher dispatcher;
  private final Table table;
  private final DeviceLeases leases;
  private final DieOrder order;

  DiceRequests(DiceDispatcher dispatcher, Table table, DeviceLeases leases, DieOrder order) {
    this.dispatcher = dispatcher;
    this.table = table;
    this.leases = leases;
    this.order = order;
  }

  /** Takes a free source, or waits in line for one that another table holds. */
  public TableDice claim(String source) {
    return request(() -> leases.claim(table, usable(source)));
  }

  /** For the host: takes a source from whichever table holds it. */
  public TableDice take(String source) {
    return request(() -> leases.take(table, usable(source)));
  }

  /** Hands a source over to the table that has claimed it, if any, or withdraws a claim. */
  public TableDice release(String source) {
    return request(() -> setup().ifPresent(it -> leases.release(it, source)));
  }

  public TableDice takeBackFace() {
    return request(() -> setup().ifPresent(RollCollector::startAgain));
  }

  /** For a source that gives two faces at once. */
  public TableDice swap(String source, boolean swapped) {
    return reorder(List.of(source), () -> order.swap(source, swapped));
  }

  /** Two sources give a face each, in this order whichever lands first. */
  public TableDice pair(String first, String second) {
    return reorder(List.of(first, second), () -> order.pair(first, second));
  }

  public TableDice unpair(String source) {
    return reorder(List.of(source), () -> order.unpair(source));
  }

  private String usable(String source) {
    if (!dispatcher.known(source).canWork()) {
      throw new DiceException(DiceException.UNKNOWN_SOURCE);
    }
    return source;
  }

  private TableDice reorder(List<String> sources, Runnable change) {
    return request(
        () -> {
          RollCollector setup =
              setup()
                  .filter(it -> it.held().containsAll(sources))
                  .orElseThrow(() -> new DiceException(DiceException.NOT_HELD));
          change.run();
          setup.startAgain();
        });
  }

  private TableDice request(Runnable change) {
    return dispatcher.change(
        () -> {
          if (!DiceDispatcher.isInSetup(table)) {
            throw new DiceException(DiceException.NOT_IN_SETUP);
          }
          setup().ifPresent(leases::renew);
          change.run();
        },
        () -> setup().map(RollCollector::view).orElse(TableDice.NONE));
  }

  private Optional<RollCollector> setup() {
    return leases.setupOf(table.id());
  }
}
