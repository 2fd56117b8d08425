package nekohato.neko;

import java.util.List;
import nekohato.game.Standing;

/** One player's points, item by item. */
public record Score(Player player, Reach reach) {
  private static final int PER_SWEET = 20;
  private static final int PER_CAT = 10;

  static List<Standing.Item> items(int sweets, int cats) {
    return List.of(
        new Standing.Item("sweets", sweets, PER_SWEET * sweets),
        new Standing.Item("cats", cats, PER_CAT * cats));
  }

  public int sweets() {
    return reach.sweets().size();
  }

  public int sweetPoints() {
    return PER_SWEET * sweets();
  }

  public int catPoints() {
    return PER_CAT * player.cats();
  }

  public int total() {
    return sweetPoints() + catPoints();
  }
}
