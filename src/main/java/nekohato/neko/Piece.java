package nekohato.neko;

import org.jspecify.annotations.Nullable;

/** What lies on one cell. */
public sealed interface Piece {
  /** Bases and sweets have all four ends. */
  default Road road() {
    return Road.CROSSROADS;
  }

  default @Nullable Cat cat() {
    return null;
  }

  /** Scores for everyone who reaches it. */
  record Sweet() implements Piece {}

  /** Where a player's reach starts. */
  record Base(Seat seat) implements Piece {}

  /** A road chip, and the cat that sits on it. */
  record RoadChip(Road road, @Nullable Cat cat) implements Piece {}
}
