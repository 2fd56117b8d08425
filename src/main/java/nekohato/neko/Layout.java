package nekohato.neko;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/** An unchecked description of the table: items that are applied in order. */
public record Layout(List<Item> items) {
  static final Layout NONE = new Layout(List.of());

  /** One statement about the table. Each prints as a record writes it. */
  public sealed interface Item {}

  /** Replaces whatever is on the cell. */
  public record Put(Cell cell, Piece piece) implements Item {
    @Override
    public String toString() {
      if (piece instanceof Piece.Base base) {
        return "base " + base.seat() + " " + cell;
      }
      return piece instanceof Piece.Sweet ? "sweet " + cell : "road " + cell + " " + piece.road();
    }
  }

  /** Seats a cat on the road that is there. */
  public record Sit(Cell cell, Cat cat) implements Item {
    @Override
    public String toString() {
      return "cat " + cell + " " + cat;
    }
  }

  /** Empties the cell. */
  public record Clear(Cell cell) implements Item {
    @Override
    public String toString() {
      return "empty " + cell;
    }
  }

  /** A player's cats, red frames and yellow corners. */
  public record Caught(Seat seat, int cats, int red, int yellow) implements Item {
    @Override
    public String toString() {
      String marks = yellow > 0 ? " " + red + " " + yellow : red > 0 ? " " + red : "";
      return "caught " + seat + " " + cats + marks;
    }
  }

  /** How many chips a player holds. */
  public record Hand(Seat seat, int chips) implements Item {
    @Override
    public String toString() {
      return "hand " + seat + " " + chips;
    }
  }

  /** How many chips the deck holds. */
  public record Deck(int chips) implements Item {
    @Override
    public String toString() {
      return "deck " + chips;
    }
  }

  /** Whose turn it is. */
  public record ToAct(Seat seat) implements Item {
    @Override
    public String toString() {
      return "turn " + seat;
    }
  }

  static Layout read(String text) {
    List<Item> items = new ArrayList<>();
    for (WordReader words : WordReader.list(text, ";")) {
      items.add(words.end(item(words)));
    }
    if (items.isEmpty()) {
      throw new WordReader(text).expected("item");
    }
    return new Layout(List.copyOf(items));
  }

  private static Item item(WordReader words) {
    if (words.take("sweet")) {
      return new Put(words.cell(), new Piece.Sweet());
    }
    if (words.take("base")) {
      Seat seat = words.seat();
      return new Put(words.cell(), new Piece.Base(seat));
    }
    if (words.take("road")) {
      return new Put(words.cell(), new Piece.RoadChip(words.road(), null));
    }
    if (words.take("cat")) {
      return new Sit(words.cell(), words.cat());
    }
    if (words.take("empty")) {
      return new Clear(words.cell());
    }
    if (words.take("caught")) {
      return new Caught(words.seat(), words.number(), optional(words), optional(words));
    }
    if (words.take("hand")) {
      return new Hand(words.seat(), words.number());
    }
    if (words.take("deck")) {
      return new Deck(words.number());
    }
    if (words.take("turn")) {
      return new ToAct(words.seat());
    }
    throw words.expected("item");
  }

  private static int optional(WordReader words) {
    return words.hasMore() ? words.number() : 0;
  }

  boolean has(Class<? extends Item> kind) {
    return items.stream().anyMatch(kind::isInstance);
  }

  @Override
  public String toString() {
    return items.stream().map(Item::toString).collect(joining("; "));
  }
}
