package nekohato.table;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tables in memory. They are held softly: one that anything still uses is never read a second
 * time, which keeps its writer single, and the others make way when memory is short.
 */
final class OpenTables {
  private final Map<String, Held> held = new ConcurrentHashMap<>();
  private final ReferenceQueue<Table> collected = new ReferenceQueue<>();
  private final Object[] loadLocks = Stream.generate(Object::new).limit(64).toArray();

  Table get(String id, Supplier<Table> load) {
    Table table = find(id);
    if (table != null) {
      return table;
    }
    synchronized (loadLock(id)) {
      table = find(id);
      if (table == null) {
        sweep();
        table = load.get();
        held.put(id, new Held(table, collected));
      }
      return table;
    }
  }

  /** Waits for a load that is under way, so that a deleted table cannot come back by it. */
  Optional<Table> forget(String id) {
    synchronized (loadLock(id)) {
      return Optional.ofNullable(held.remove(id)).map(Held::get);
    }
  }

  @Nullable Table find(String id) {
    Held reference = held.get(id);
    return reference == null ? null : reference.get();
  }

  private Object loadLock(String id) {
    return loadLocks[Math.floorMod(id.hashCode(), loadLocks.length)];
  }

  private void sweep() {
    for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
      held.remove(((Held) gone).id, gone);
    }
  }

  private static final class Held extends SoftReference<Table> {
    private final String id;

    Held(Table table, ReferenceQueue<Table> queue) {
      super(table, queue);
      this.id = table.id();
    }
  }
}
