package nekohato.table.devices;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table's dice, as its phones see them.
 *
 * @param held the ids of its sources
 * @param claimed those that it gets when their table lets go of them
 */
public record TableDice(
    List<String> held, List<String> claimed, @Nullable Face first, @Nullable Note note) {
  static final TableDice NONE = new TableDice(List.of(), List.of(), null, null);

  /** A face that waits for its partner. */
  public record Face(int face, String source) {}

  /** Why a source's last throw placed nothing. */
  public record Note(String code, String source) {}
}
