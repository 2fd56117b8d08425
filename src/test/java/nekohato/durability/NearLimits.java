package nekohato.durability;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import nekohato.record.GameRecord;

/** Records that sit just under, at or just over one of the limits on input. */
final class NearLimits {
  private static final String DOVES = "game: doves\nreturns: on\n";
  private static final String NEKO = "game: neko\nplayers: A, B\n";
  private static final List<String> ENDS = List.of("NS", "EW", "NE", "ES", "SW", "NW", "NESW");

  private final Random random;

  NearLimits(Random random) {
    this.random = random;
  }

  Map<String, String> records() {
    Map<String, String> records = new LinkedHashMap<>();
    records.put("most moves", DOVES + "+AE1 +aN2 -A -a\n".repeat(under(GameRecord.MAX_MOVES / 4)));
    records.put("too many moves", DOVES + "+AE1 +aN2 -A -a\n".repeat(GameRecord.MAX_MOVES / 4 + 1));
    records.put("most lines", DOVES + "+AE1\n" + "#あ\n".repeat(under(49_990)));
    records.put("too many lines", filled(DOVES, "#\n"));
    records.put(
        "grows when rewritten",
        filled(DOVES + "+AE1\n", "#" + "x".repeat(21 + random.nextInt(9)) + "\n"));
    records.put("one comment", filled(DOVES + "+AE1 #", "\"\\🐈"));
    records.put("titles", "a title\n".repeat(under(49_000)) + DOVES + "+AE1");
    records.put("too large", filled(DOVES + "#", "x") + "x".repeat(200));
    records.put("a list of cats", filled(NEKO + "box-cats: ", "a,") + "a");
    records.put("a long header", NEKO + "box-cats: " + "a,".repeat(under(32_000)) + "a");
    records.put("a long position", filled(NEKO + "position: ", "sweet 1-1;"));
    records.put("a padded move", filled(NEKO + "roll", ",") + "1 1");
    records.put(
        "rolls that place nothing", NEKO + "roll 1 1\n".repeat(under(GameRecord.MAX_MOVES)));
    records.put("many gods", manyGods());
    records.put("a dense board", denseBoard());
    return records;
  }

  private int under(int limit) {
    return limit - random.nextInt(3);
  }

  private String filled(String start, String piece) {
    int room = GameRecord.MAX_BYTES - start.getBytes(UTF_8).length - 4 - random.nextInt(100);
    return start + piece.repeat(room / piece.getBytes(UTF_8).length);
  }

  private String manyGods() {
    return NEKO
        + "box-chips: 999\n"
        + "position: sweet 1-1; base 1P 1-2; base 2P 1-3; hand 1P 450; hand 2P 450; deck 0\n"
        + "1P god 1P 2P\n2P god 1P 2P\n".repeat(under(440))
        + "correct turn 1P\n".repeat(under(3000));
  }

  /** The most players on the largest board, nearly all of whose cells lead everywhere. */
  private String denseBoard() {
    List<String> cells = new ArrayList<>();
    IntStream.range(0, 144).forEach(n -> cells.add((n / 12 + 1) + "-" + (n % 12 + 1)));
    Collections.shuffle(cells, random);
    List<String> items = new ArrayList<>();
    for (int n = 0; n < cells.size() - 2; n++) {
      String cell = cells.get(n);
      String ends = random.nextInt(10) == 0 ? ENDS.get(random.nextInt(ENDS.size())) : "NESW";
      items.add(
          n < 24
              ? "base " + (n + 1) + "P " + cell
              : n < 44 ? "sweet " + cell : "road " + cell + " " + ends);
    }
    return "game: neko\nbox-size: 12x12\nbox-chips: 999\nplayers: "
        + IntStream.range(0, 24).mapToObj(n -> "名".repeat(38) + n).collect(joining(", "))
        + "\nposition: "
        + String.join("; ", items)
        + "\n"
        + "correct turn 2P\ncorrect turn 1P\n".repeat(under(250));
  }
}
