package nekohato.neko;

import java.util.List;

/** Toward one side of a cell, in clockwise order. North is toward row 1, west toward column 1. */
public enum Direction {
  N(1),
  E(2),
  S(4),
  W(8);

  public static final List<Direction> ALL = List.of(values());

  /** Its bit in {@link Road#ends}. */
  final int bit;

  Direction(int bit) {
    this.bit = bit;
  }

  Direction opposite() {
    return switch (this) {
      case N -> S;
      case E -> W;
      case S -> N;
      case W -> E;
    };
  }
}
