package nekohato.neko;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nekohato.game.Excerpt;
import nekohato.game.Roll;

/**
 * A box profile: what an owner says about the real board and chips.
 *
 * @param diceRows the row that each face names, from 1 up; a face beyond them is thrown again
 * @param chips how many hand chips there are in all
 */
record Box(
    String name,
    int rows,
    int columns,
    List<Integer> diceRows,
    List<Integer> diceColumns,
    FirstDie firstDie,
    Inventory inventory,
    int chips) {
  private static final int FACES = 6;
  static final int USUAL_CHIPS = 63;
  private static final int LONGEST_NAME = 40;
  private static final Pattern SIZE = Pattern.compile("([2-9]|1[0-2]) ?[xX×*] ?([2-9]|1[0-2])");

  enum FirstDie {
    ROW,
    COLUMN
  }

  static Box read(Headers headers) {
    String name = headers.text("box-name");
    if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
      throw Headers.fault("box-name", "long-name", LONGEST_NAME);
    }
    Cell far = headers.read("box-size", new Cell(FACES, FACES), Box::farCorner);
    Inventory inventory = Inventory.read(headers);
    int counted = inventory.counted();
    if (counted > Inventory.MOST) {
      throw Headers.fault(
          "box-roads", "number", Headers.label("box-chips"), counted, 0, Inventory.MOST);
    }
    return new Box(
        name,
        far.row(),
        far.column(),
        diceLines(headers, "box-dice-rows", far.row()),
        diceLines(headers, "box-dice-columns", far.column()),
        headers.choice("box-first-die", FirstDie.values()),
        inventory,
        headers.number(
            "box-chips",
            impliedChips(inventory),
            counted,
            inventory.isComplete() ? counted : Inventory.MOST));
  }

  private static Cell farCorner(String text) {
    Matcher size = SIZE.matcher(text.strip());
    if (!size.matches()) {
      throw Headers.fault("box-size", "size", Excerpt.of(text));
    }
    return new Cell(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
  }

  private static List<Integer> diceLines(Headers headers, String header, int size) {
    return headers.read(
        header,
        firstLines(size),
        text -> {
          List<Integer> lines = new ArrayList<>();
          for (var words = new WordReader(text); words.hasMore() || lines.isEmpty(); ) {
            int line = words.number();
            if (line < 1 || line > size || lines.contains(line) || lines.size() == FACES) {
              throw Headers.fault(header, "dice-lines", Headers.label(header), size);
            }
            lines.add(line);
          }
          return List.copyOf(lines);
        });
  }

  private static List<Integer> firstLines(int size) {
    return IntStream.rangeClosed(1, Math.min(size, FACES)).boxed().toList();
  }

  private static int impliedChips(Inventory inventory) {
    return inventory.isComplete()
        ? inventory.counted()
        : Math.max(USUAL_CHIPS, inventory.counted());
  }

  /** Each header is empty where this box is like the usual one. */
  Map<String, String> headers() {
    Map<String, String> headers = new LinkedHashMap<>();
    headers.put("box-name", name);
    headers.put("box-size", rows == FACES && columns == FACES ? "" : rows + "x" + columns);
    headers.put("box-dice-rows", write(diceRows, rows));
    headers.put("box-dice-columns", write(diceColumns, columns));
    headers.put("box-first-die", firstDie == FirstDie.ROW ? "" : HouseRules.word(firstDie));
    for (ChipType type : ChipType.values()) {
      headers.put(Inventory.header(type), inventory.write(type));
    }
    headers.put("box-chips", chips == impliedChips(inventory) ? "" : String.valueOf(chips));
    return headers;
  }

  private static String write(List<Integer> lines, int size) {
    return lines.equals(firstLines(size))
        ? ""
        : lines.stream().map(String::valueOf).collect(joining(" "));
  }

  /** The cell that a roll names, if it names one. */
  Optional<Cell> cell(Roll roll) {
    int row = firstDie == FirstDie.ROW ? roll.first() : roll.second();
    int column = firstDie == FirstDie.ROW ? roll.second() : roll.first();
    return row <= diceRows.size() && column <= diceColumns.size()
        ? Optional.of(new Cell(diceRows.get(row - 1), diceColumns.get(column - 1)))
        : Optional.empty();
  }

  Optional<Roll> roll(Cell cell) {
    int row = diceRows.indexOf(cell.row()) + 1;
    int column = diceColumns.indexOf(cell.column()) + 1;
    if (row == 0 || column == 0) {
      return Optional.empty();
    }
    return Optional.of(firstDie == FirstDie.ROW ? new Roll(row, column) : new Roll(column, row));
  }

  /** How many empty cells of a board the dice can name. */
  int room(Board board) {
    int room = 0;
    for (int row : diceRows) {
      for (int column : diceColumns) {
        room += board.at(new Cell(row, column)) == null ? 1 : 0;
      }
    }
    return room;
  }
}
