package nekohato.people;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * Names as people keep them: one a line, all on one line, or in a column of a spreadsheet.
 *
 * @param columns the heading or first cell of each; empty for a plain list
 * @param column the one that was read, from 1
 */
public record NameList(List<String> names, List<String> columns, int column) {
  public static final int MAX_NAMES = 1000;

  private static final List<String> DELIMITERS = List.of("\t", ";", ",", "|", "，", "、");
  private static final Pattern DELIMITER_HINT = Pattern.compile("\\A\"?sep=.\"?(?=\\R)");
  private static final Pattern BULLET =
      Pattern.compile("^(\\p{Nd}{1,4}([.)．）:] ?|、| )(?=\\D)|[-*–] |[•・●①-⑳] ?)");
  private static final Pattern NO_NAME = Pattern.compile("[\\P{L}&&\\P{So}]*|\\S+@\\S+\\.\\S+");
  private static final Pattern NUMBER = Pattern.compile("\\d[\\d\\p{Punct} ]*");
  private static final Pattern FILLER = Pattern.compile("[-=_*`~]*|(total|合計|합계)[:\\d]*");

  /** As in "Ace" Lee, which no spreadsheet writes: the quotation marks are part of the name. */
  private static final Pattern NICKNAME = Pattern.compile("(?m)^\"[^\"\\v]+\" \\p{L}");

  // Headings are matched folded.
  private static final Pattern NAME =
      Pattern.compile(
          "((full|your|nick|display|player|participant|attendee)[_-]?)?names?"
              + "|(player|participant|attendee|entrant|member)s?"
              + "|お?名前|お?なまえ|氏名|ニックネーム|(参加者|選手|プレイヤー)名?|이름|성명|닉네임|(참가자|선수)명?");
  private static final Pattern GIVEN = Pattern.compile("(first|given)[_-]?name|名");
  private static final Pattern FAMILY = Pattern.compile("(last|family)[_-]?name|surname|姓|성");

  private record Row(int line, List<String> cells) {
    String cell(int index) {
      return index < cells.size() ? cells.get(index) : "";
    }

    /** The first cell that is such a heading, or -1. */
    int find(Pattern heading) {
      return IntStream.range(0, cells.size())
          .filter(
              index ->
                  heading
                      .matcher(PersonName.folded(cell(index)).replaceAll("\\(.*\\)|[:*]", ""))
                      .matches())
          .findFirst()
          .orElse(-1);
    }

    boolean isHeading() {
      return find(NAME) >= 0 || find(GIVEN) >= 0 || find(FAMILY) >= 0;
    }
  }

  /**
   * Reads the text of a list.
   *
   * @param column from 1; 0 to find it
   * @throws UnreadableException with the line and the cause
   */
  public static NameList read(String text, int column) {
    List<Row> rows = rows(DELIMITER_HINT.matcher(text.replace("\uFEFF", "")).replaceFirst(""));
    Row heading = heading(rows);
    if (heading == null && rows.size() == 1) {
      Row all = rows.get(0);
      rows = all.cells.stream().map(cell -> new Row(all.line, List.of(cell))).toList();
    }
    List<Row> body =
        rows.stream()
            .filter(
                row ->
                    heading == null
                        || (row.line > heading.line && !row.cells.equals(heading.cells)))
            .toList();
    List<Integer> chosen = column > 0 ? List.of(column - 1) : nameColumns(heading, body);
    List<String> names = names(body, chosen);
    if (names.isEmpty() || names.size() > MAX_NAMES) {
      throw new UnreadableException(
          Message.of(names.isEmpty() ? "people.empty-list" : "people.long-list", MAX_NAMES));
    }
    List<String> first = (heading == null ? body.get(0) : heading).cells;
    return new NameList(
        List.copyOf(names),
        first.size() > 1 ? first.stream().limit(100).map(Excerpt::of).toList() : List.of(),
        chosen.get(0) + 1);
  }

  /** By its words, or else by standing above a column of numbers. */
  private static @Nullable Row heading(List<Row> rows) {
    Row known = rows.stream().limit(10).filter(Row::isHeading).findFirst().orElse(null);
    if (known != null || rows.size() < 2) {
      return known;
    }
    Row first = rows.get(0);
    boolean aboveNumbers =
        IntStream.range(0, first.cells.size())
            .filter(index -> !NO_NAME.matcher(first.cell(index)).matches())
            .anyMatch(
                index ->
                    rows.stream()
                        .skip(1)
                        .allMatch(row -> NUMBER.matcher(row.cell(index)).matches()));
    return aboveNumbers ? first : null;
  }

  /** Numbers and bullets go only where most lines have one, since a name may begin so. */
  private static List<String> names(List<Row> body, List<Integer> columns) {
    Function<Row, String> text =
        row -> columns.stream().map(row::cell).collect(Collectors.joining(" ")).strip();
    boolean bulleted =
        2 * body.stream().map(text).filter(BULLET.asPredicate()).count() > body.size();
    List<String> names = new ArrayList<>();
    for (Row row : body) {
      String name = bulleted ? BULLET.matcher(text.apply(row)).replaceFirst("") : text.apply(row);
      if (!FILLER.matcher(PersonName.folded(name)).matches()) {
        try {
          names.add(PersonName.checked(name));
        } catch (UnreadableException tooLong) {
          throw tooLong.onLine(row.line);
        }
      }
    }
    return names;
  }

  private static List<Integer> nameColumns(@Nullable Row heading, List<Row> body) {
    if (heading != null && heading.isHeading()) {
      return heading.find(NAME) >= 0 && heading.find(FAMILY) < 0
          ? List.of(heading.find(NAME))
          : Stream.of(Math.max(heading.find(GIVEN), heading.find(NAME)), heading.find(FAMILY))
              .filter(index -> index >= 0)
              .sorted()
              .toList();
    }
    for (int index = 0; index < 10; index++) {
      int tried = index;
      if (2 * body.stream().filter(row -> NO_NAME.matcher(row.cell(tried)).matches()).count()
          < body.size()) {
        return List.of(index);
      }
    }
    return List.of(0);
  }

  /** A delimiter counts if it splits a heading, or most rows: one "Ben, Jr." makes no columns. */
  private static List<Row> rows(String text) {
    for (String delimiter : DELIMITERS) {
      if (text.contains(delimiter)) {
        List<Row> rows = split(text, delimiter).orElse(List.of());
        List<Row> wide = rows.stream().filter(row -> row.cells.size() > 1).toList();
        if (2 * wide.size() > rows.size() || wide.stream().limit(10).anyMatch(Row::isHeading)) {
          return rows;
        }
      }
    }
    return split(text, "\t")
        .orElseThrow(() -> new UnreadableException(Message.of("people.open-quote")));
  }

  /** Without empty rows and comments; empty if a quotation never ends. */
  private static Optional<List<Row>> split(String text, String delimiter) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(delimiter)
            .setQuote(NICKNAME.matcher(text).find() ? null : (Character) '"')
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .get();
    List<Row> rows = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        var row =
            new Row(
                (int) parser.getCurrentLineNumber(),
                record.stream().map(PersonName::tidied).toList());
        if (!String.join("", row.cells).isEmpty() && !row.cell(0).startsWith("# ")) {
          rows.add(row);
        }
      }
      return Optional.of(rows);
    } catch (IOException | UncheckedIOException unclosed) {
      return Optional.empty();
    }
  }
}
