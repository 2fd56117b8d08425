package nekohato.vision.board.lesson;

import java.util.regex.Pattern;

/** How a piece's name changes as it turns: only that of a {@code road ENDS} does. */
public final class PieceNames {
  private static final String ROAD = "road ";
  private static final String ENDS = "NESW";
  private static final Pattern WITH_ENDS = Pattern.compile(ROAD + "[" + ENDS + "]{1,4}");

  private PieceNames() {}

  /** The name after clockwise quarter turns. A road's ends come in the order N, E, S, W. */
  public static String turned(String name, int quarters) {
    if (!WITH_ENDS.matcher(name).matches()) {
      return name;
    }
    var turned = new StringBuilder(ROAD);
    for (int end = 0; end < 4; end++) {
      if (name.indexOf(ENDS.charAt(Math.floorMod(end - quarters, 4)), ROAD.length()) >= 0) {
        turned.append(ENDS.charAt(end));
      }
    }
    return turned.toString();
  }

  /** One name for a piece, whichever way it lies. */
  public static String unturned(String name) {
    String first = turned(name, 0);
    for (int quarters = 1; quarters < 4; quarters++) {
      String other = turned(name, quarters);
      first = other.compareTo(first) < 0 ? other : first;
    }
    return first;
  }
}
