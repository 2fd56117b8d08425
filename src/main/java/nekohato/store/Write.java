package nekohato.store;

import java.sql.SQLException;
import java.util.List;
import nekohato.store.Database.Work;

/** A change to the database that has not been made yet, so that several can share one commit. */
public final class Write {
  public static final Write NOTHING = new Write(database -> 0);

  private final Work<Integer> work;

  /** The work returns how many rows it changed. It may be run again after a rollback. */
  Write(Work<Integer> work) {
    this.work = work;
  }

  /** All of them in order, or none. */
  public static Write all(List<Write> writes) {
    return new Write(
        database -> {
          int rows = 0;
          for (Write write : writes) {
            rows += write.on(database);
          }
          return rows;
        });
  }

  public Write and(Write next) {
    return all(List.of(this, next));
  }

  /** As {@link #and}, but only this write's rows are counted. */
  public Write alongWith(Write other) {
    return new Write(
        database -> {
          int rows = on(database);
          other.on(database);
          return rows;
        });
  }

  int on(Database database) throws SQLException {
    return work.on(database);
  }
}
