package nekohato.table.devices;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import nekohato.table.Table;
import org.jspecify.annotations.Nullable;

/** Which table holds each source, and which wait for it. */
final class DeviceLeases {
  static final Duration IDLE = Duration.ofMinutes(5);

  private final StoredLeases stored;
  private final long startedAt;
  private final DieOrder order;
  private final LongSupplier nanoTime;
  private final Map<String, RollCollector> setups = new LinkedHashMap<>();
  private final Map<String, Long> activeAt = new HashMap<>();

  /**
   * Set-ups from before a restart. They may be last week's, so they yield until somebody plays at
   * them.
   */
  private final Set<RollCollector> dormant = new HashSet<>();

  /** The table that gets a die which is plugged in now. */
  private @Nullable RollCollector taker;

  DeviceLeases(StoredLeases stored, DieOrder order, LongSupplier nanoTime) {
    this.stored = stored;
    this.order = order;
    this.nanoTime = nanoTime;
    startedAt = nanoTime.getAsLong();
  }

  /** Gives a table in its set-up the sources that it had before the restart. Returns whether. */
  boolean resume(Table table) {
    List<String> sources = stored.takeAll(table.id());
    if (sources.isEmpty() || !DiceDispatcher.isInSetup(table)) {
      return false;
    }
    RollCollector setup = setups.computeIfAbsent(table.id(), id -> new RollCollector(table, order));
    sources.forEach(setup::hold);
    renew(setup);
    dormant.add(setup);
    taker = taker == null ? setup : taker;
    return true;
  }

  /** The holder, whether or not its table has been loaded. */
  Optional<SourceView.Holder> shownHolderOf(String source) {
    return holderOf(source).map(RollCollector::asHolder).or(() -> stored.holderOf(source));
  }

  boolean isWanted(String source) {
    return holderOf(source).map(it -> it.wants(source)).orElse(stored.holderOf(source).isPresent());
  }

  Optional<RollCollector> setupOf(String tableId) {
    return Optional.ofNullable(setups.get(tableId));
  }

  Optional<RollCollector> holderOf(String source) {
    return setups.values().stream().filter(it -> it.held().contains(source)).findFirst();
  }

  List<RollCollector> claimantsOf(String source) {
    return setups.values().stream().filter(it -> it.claims(source)).toList();
  }

  /** A table starts its set-up, and takes whichever of the sources are free. */
  void start(Table table, Collection<String> sources) {
    RollCollector setup = enter(table);
    List.copyOf(dormant).forEach(this::end);
    stored.forgetAll();
    sources.stream().filter(source -> holderOf(source).isEmpty()).forEach(setup::hold);
  }

  void claim(Table table, String source) {
    stored.forget(source);
    RollCollector setup = enter(table);
    holderOf(source).filter(dormant::contains).ifPresent(holder -> holder.letGo(source));
    if (holderOf(source).orElse(setup).equals(setup)) {
      setup.hold(source);
    } else {
      setup.claim(source);
    }
  }

  void take(Table table, String source) {
    stored.forget(source);
    RollCollector setup = enter(table);
    holderOf(source).ifPresent(holder -> holder.letGo(source));
    pass(source, setup);
  }

  /** Withdraws a claim, or passes the source on to the first table that waits for it. */
  void release(RollCollector setup, String source) {
    setup.letGo(source);
    if (holderOf(source).isEmpty()) {
      claimantsOf(source).stream().findFirst().ifPresent(next -> pass(source, next));
    }
  }

  void appeared(String source) {
    if (taker != null && !dormant.contains(taker) && shownHolderOf(source).isEmpty()) {
      taker.hold(source);
    }
  }

  void gone(String source) {
    stored.forget(source);
    setups.values().forEach(setup -> setup.letGo(source));
  }

  void renew(RollCollector setup) {
    activeAt.put(setup.id(), nanoTime.getAsLong());
    dormant.remove(setup);
  }

  void end(RollCollector setup) {
    setups.remove(setup.id());
    activeAt.remove(setup.id());
    dormant.remove(setup);
    if (setup.equals(taker)) {
      taker = null;
    }
    setup.view().claimed().forEach(setup::letGo);
    setup.held().forEach(source -> release(setup, source));
    setup.show();
  }

  void endTheIdle() {
    long now = nanoTime.getAsLong();
    if (now - startedAt >= IDLE.toNanos()) {
      stored.forgetAll();
    }
    for (RollCollector setup : List.copyOf(setups.values())) {
      if (now - activeAt.getOrDefault(setup.id(), now) >= IDLE.toNanos()) {
        end(setup);
      }
    }
  }

  /** Tells the phones, and then the disk, what has changed. */
  void publish() {
    setups.values().forEach(RollCollector::show);
    List.copyOf(setups.values()).stream()
        .filter(setup -> setup.hasNoDice() && !setup.equals(taker))
        .forEach(this::end);
    Map<String, String> now = new HashMap<>();
    setups.values().forEach(setup -> setup.held().forEach(it -> now.put(it, setup.id())));
    stored.save(now);
  }

  private RollCollector enter(Table table) {
    RollCollector setup = setups.computeIfAbsent(table.id(), id -> new RollCollector(table, order));
    renew(setup);
    if (taker == null || taker.held().isEmpty() || dormant.contains(taker)) {
      taker = setup;
    }
    return setup;
  }

  private void pass(String source, RollCollector next) {
    next.hold(source);
    renew(next);
    if (taker == null || taker.held().isEmpty()) {
      taker = next;
    }
  }
}
