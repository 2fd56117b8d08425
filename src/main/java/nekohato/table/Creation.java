package nekohato.table;

import org.jspecify.annotations.Nullable;

/**
 * How a table is asked for.
 *
 * @param key the asker's own id for the request, which makes it safe to send again
 * @param address whose share of the tables it counts against; null for the host
 * @param onlyIfNew whether to refuse a record of a game that is stored already
 * @param rematchOf the table whose phones are to follow
 * @param inHall whether it counts as in use at once, which a game of a bulk import does not
 */
public record Creation(
    @Nullable String key,
    @Nullable String address,
    boolean onlyIfNew,
    @Nullable Table rematchOf,
    boolean inHall) {
  static final Creation PLAIN = new Creation(null, null, false, null, true);

  /** The table; {@code fresh} unless the request was a retry. */
  public record Result(Table table, boolean fresh) {}
}
