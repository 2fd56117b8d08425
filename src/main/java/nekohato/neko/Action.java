package nekohato.neko;

/** What a player does with a turn. Each prints as a record writes it, after the seat. */
public sealed interface Action {
  /** An action that names a cell. */
  sealed interface OnCell extends Action {
    Cell cell();
  }

  /** Lays a road on an empty cell. */
  record PlayRoad(Cell cell, Road road) implements OnCell {
    @Override
    public String toString() {
      return "road " + cell + " " + road;
    }
  }

  /** Seats a cat on a road. */
  record PlayCat(Cell cell, Cat cat) implements OnCell {
    @Override
    public String toString() {
      return "cat " + cell + " " + cat;
    }
  }

  /** Catches a cat. */
  record PlayCan(Cell cell, String kind, boolean yellow) implements OnCell {
    @Override
    public String toString() {
      return "can " + cell + " " + Chip.can(kind, yellow).details();
    }
  }

  /** Turns a road, so that it has these ends. */
  record PlayWizard(Cell cell, Road road) implements OnCell {
    @Override
    public String toString() {
      return "wizard " + cell + " " + road;
    }
  }

  /** Swaps two bases. */
  record PlayGod(Seat first, Seat second) implements Action {
    @Override
    public String toString() {
      return "god " + first + " " + second;
    }
  }

  /** Discards a chip in secret, and exchanges one with the partner. */
  record Trade(Seat partner) implements Action {
    @Override
    public String toString() {
      return "trade " + partner;
    }
  }

  /** A last chip is shown. Its {@code detail} is a road's ends, a can's kind, or empty. */
  record Discard(ChipType type, String detail) implements Action {
    @Override
    public String toString() {
      return ("discard " + type + " " + detail).strip();
    }
  }
}
