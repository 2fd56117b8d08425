package nekohato.neko;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nekohato.game.Message;

/**
 * The ends of a road chip, which all meet in its middle.
 *
 * @param ends one bit a side, from north as the lowest, clockwise
 */
public record Road(int ends) {
  private static final String LETTERS = "NESW";
  static final Road CROSSROADS = new Road(0b1111);
  public static final List<Road> ALL =
      IntStream.rangeClosed(1, 0b1111).mapToObj(Road::new).toList();
  private static final List<List<Road>> TURNS =
      ALL.stream()
          .map(road -> Stream.iterate(road.turned(), Road::turned).limit(3).distinct().toList())
          .toList();
  private static final List<String> TEXTS = ALL.stream().map(Road::letters).toList();

  /** From distinct letters of {@code NESW}, in any order. */
  static Road of(String letters) {
    return new Road(letters.chars().map(letter -> 1 << LETTERS.indexOf(letter)).sum());
  }

  public boolean has(Direction direction) {
    return (ends & direction.bit) != 0;
  }

  /** What one, two or three quarter turns can make of it. */
  List<Road> turns() {
    return TURNS.get(ends - 1);
  }

  /** The one rotation that stands for all four. */
  public Road shape() {
    Road least = this;
    for (Road turned : turns()) {
      least = turned.ends < least.ends ? turned : least;
    }
    return least;
  }

  /** The name of its shape, which is the same from every side of the table. */
  public Message label() {
    return Message.of("neko.shape." + shape());
  }

  private Road turned() {
    return new Road((ends << 1 | ends >> 3) & 0b1111);
  }

  private String letters() {
    var letters = new StringBuilder();
    Direction.ALL.stream().filter(this::has).forEach(letters::append);
    return letters.toString();
  }

  @Override
  public String toString() {
    return TEXTS.get(ends - 1);
  }
}
