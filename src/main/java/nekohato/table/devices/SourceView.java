package nekohato.table.devices;

import java.util.List;
import nekohato.game.Message;
import org.jspecify.annotations.Nullable;

/**
 * One device, as the dice page shows it.
 *
 * @param claimants the tables that wait for it
 * @param swapped whether the second of two faces that it gives together comes first
 * @param before the device that gives the second face when this one gives the first
 */
public record SourceView(
    String id,
    String kind,
    String name,
    String state,
    @Nullable Message detail,
    @Nullable Integer battery,
    @Nullable Holder table,
    List<Holder> claimants,
    boolean swapped,
    @Nullable String before,
    @Nullable Throw last,
    List<Line> lines,
    Fairness fairness) {

  /** A table, with enough to name it. */
  public record Holder(String id, String game, List<String> players) {}

  /** The table is null when none took the throw. */
  public record Throw(List<Integer> faces, @Nullable String table) {}

  /** The number counts the device's lines, so that a page can tell which are new. */
  public record Line(long number, String text) {}
}
