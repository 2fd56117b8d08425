package nekohato.record;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import nekohato.game.Excerpt;
import nekohato.game.Game;
import nekohato.game.Move;
import nekohato.game.Rules;
import nekohato.game.UnreadableException;

/** Reads the text of a record: a title, then headers, then moves. */
final class RecordReader {
  private final List<String> text;
  private final boolean limited;
  private final List<String> notes = new ArrayList<>();
  private final Map<Integer, String> titles = new LinkedHashMap<>();
  private final List<HeaderLine> headers = new ArrayList<>();

  private RecordReader(List<String> text, boolean limited) {
    this.text = text;
    this.limited = limited;
  }

  /** It is {@code limited} for input, and not for what is stored already. */
  static GameRecord read(String text, boolean limited) {
    // Files that were cut short by a power failure are often filled up with zeros.
    int zero = text.indexOf(0);
    if (zero >= 0) {
      throw Unreadable.of("not-text").onLine((int) text.substring(0, zero + 1).lines().count());
    }
    if (limited && text.lines().filter(line -> !line.isEmpty()).count() > GameRecord.MAX_LINES) {
      throw Unreadable.of("many-lines", GameRecord.MAX_LINES);
    }
    var reader =
        new RecordReader(text.lines().map(line -> line.isEmpty() ? "" : line).toList(), limited);
    int lastHeader = reader.scanHeading();
    Rules rules = reader.rules();
    Heading heading = reader.heading(rules);
    reader.titles.forEach((number, title) -> checkTitle(number, title, rules, heading.start()));
    return new GameRecord(heading, reader.moves(lastHeader, rules));
  }

  /** Sorts the lines above the first move, and gives the number of the last header. */
  private int scanHeading() {
    int lastHeader = 0;
    List<String> pending = new ArrayList<>();
    for (int number = 1; number <= text.size(); number++) {
      String line = text.get(number - 1);
      var cursor = new Cursor(line);
      Optional<HeaderLine> header = header(number).filter(this::isMeantAsHeader);
      if (header.isPresent()) {
        if (limited && line.length() > GameRecord.MAX_HEADER_CHARS) {
          String name = Excerpt.of(header.get().written());
          throw Unreadable.of("long-header", name, GameRecord.MAX_HEADER_CHARS).onLine(number);
        }
        headers.add(header.get());
        lastHeader = number;
        notes.addAll(pending);
        pending.clear();
        Optional.ofNullable(value(header.get()).comment()).ifPresent(notes::add);
      } else if (cursor.atEnd()) {
        Optional.ofNullable(cursor.comment()).ifPresent(pending::add);
      } else if (headers.isEmpty()) {
        titles.put(number, line);
        Typing.note(line).ifPresent(pending::add);
      } else {
        break;
      }
    }
    return lastHeader;
  }

  /** A title may have a colon too, as in "Round 2: table 5". */
  private boolean isMeantAsHeader(HeaderLine line) {
    return !headers.isEmpty()
        || Games.HEADERS.contains(line.name())
        || line.written().matches("[a-z_-]++")
        || (line.name().matches("[a-z-]++")
            && Spelling.meant(line.name(), Games.HEADERS).isPresent());
  }

  /** What stands above the headers is dropped from play, so it must not be part of the game. */
  private static void checkTitle(int number, String title, Rules rules, Game start) {
    String typed = onLine(number, () -> Typing.moves(new Cursor(title).until("＃")));
    String[] words = typed.split("[ =]++", 3);
    if (words.length == 2 && rules.defaults().containsKey(words[0])) {
      throw Unreadable.of("no-colon", words[0]).onLine(number);
    }
    if (!typed.isBlank() && rules.split(typed).distinct().allMatch(move -> isMove(move, start))) {
      throw Unreadable.of("early-move", Excerpt.of(typed)).onLine(number);
    }
  }

  /** A declaration is made of everyday words, such as "Finished", which may well be a title. */
  private static boolean isMove(String text, Game game) {
    try {
      return game.play(text).move().kind() != Move.Kind.DECLARATION;
    } catch (UnreadableException notAMove) {
      return false;
    }
  }

  private Rules rules() {
    find("format").ifPresent(line -> checkFormat(line.number(), value(line).text()));
    Optional<HeaderLine> game = find("game");
    if (game.isEmpty()) {
      headers.forEach(line -> checkName(line, withProvenance(Games.HEADERS)));
      checkNoHeaderAfter(
          headers.isEmpty() ? text.size() : headers.get(headers.size() - 1).number());
      throw Unreadable.of("no-game", Games.names()).onLine(firstLine());
    }
    return onLine(game.get().number(), () -> Games.named(value(game.get()).text()));
  }

  private static void checkFormat(int number, String format) {
    if (!format.equals(String.valueOf(Heading.FORMAT))) {
      String key = format.matches("[1-9][\\d.]*+") ? "later-format" : "unknown-format";
      throw Unreadable.of(key, Excerpt.of(format), Heading.FORMAT).onLine(number);
    }
  }

  private Heading heading(Rules rules) {
    Set<String> known = withProvenance(Games.headers(rules));
    Map<String, String> own = new LinkedHashMap<>();
    for (HeaderLine line : headers) {
      checkName(line, known);
      int first = find(line.name()).orElseThrow().number();
      if (first != line.number()) {
        throw Unreadable.of("repeated-header", line.name(), first).onLine(line.number());
      }
      own.put(line.name(), value(line).text());
    }
    Map<String, String> all = Map.copyOf(own);
    own.keySet().retainAll(rules.defaults().keySet());
    List<String> names = find("players").map(line -> value(line).names()).orElse(List.of());
    try {
      return new Heading(
          List.copyOf(notes), names, Provenance.read(all), rules.start(names.size(), own));
    } catch (UnreadableException impossible) {
      checkNoHeaderAfter(headers.get(headers.size() - 1).number());
      Optional<HeaderLine> blamed = Optional.ofNullable(impossible.header()).flatMap(this::find);
      throw impossible.onLine(blamed.map(HeaderLine::number).orElse(firstLine()));
    }
  }

  /** These are kept out of {@link Games#HEADERS}, so that a title such as "Date: May" stays one. */
  private static Set<String> withProvenance(Set<String> headers) {
    Set<String> known = new HashSet<>(headers);
    known.addAll(Provenance.HEADERS);
    return known;
  }

  private static void checkName(HeaderLine line, Set<String> known) {
    if (!known.contains(line.name())) {
      String typed = Excerpt.of(line.written());
      throw Spelling.meant(line.name(), known)
          .map(meant -> Unreadable.of("misspelt-header", typed, meant))
          .orElseGet(() -> Unreadable.of("unknown-header", typed, known.stream().sorted().toList()))
          .onLine(line.number());
    }
  }

  /** Blames the line that ended the headers, which may be the one that is wrong. */
  private void checkNoHeaderAfter(int lastHeader) {
    int firstMove = 0;
    for (int number = lastHeader + 1; number <= text.size(); number++) {
      Optional<HeaderLine> late = header(number);
      if (late.isPresent() && Games.HEADERS.contains(late.get().name())) {
        String move = Excerpt.of(Typing.trim(text.get(firstMove - 1)));
        throw Unreadable.of("late-header", late.get().name(), firstMove, move).onLine(number);
      }
      if (firstMove == 0 && !new Cursor(text.get(number - 1)).atEnd()) {
        firstMove = number;
      }
    }
  }

  private List<Numbered> moves(int lastHeader, Rules rules) {
    checkNoHeaderAfter(lastHeader);
    List<Numbered> lines = new ArrayList<>();
    int most = limited ? GameRecord.MAX_MOVES : Integer.MAX_VALUE;
    int count = 0;
    for (int number = lastHeader + 1; number <= text.size(); number++) {
      var cursor = new Cursor(text.get(number - 1));
      String typed = onLine(number, () -> Typing.moves(cursor.until("＃")));
      List<String> moves = rules.split(typed).limit(most + 1L).toList();
      String comment = cursor.comment();
      count += moves.size();
      if (count > most) {
        throw Unreadable.of("many-moves", GameRecord.MAX_MOVES).onLine(number);
      }
      for (int at = 0; at < moves.size(); at++) {
        var line = new Line(moves.get(at), at == moves.size() - 1 ? comment : null);
        lines.add(new Numbered(number, line));
      }
      if (moves.isEmpty() && comment != null) {
        lines.add(new Numbered(number, new Line(null, comment)));
      }
    }
    return lines;
  }

  private Optional<HeaderLine> header(int number) {
    return onLine(number, () -> HeaderLine.of(number, text.get(number - 1)));
  }

  private Optional<HeaderLine> find(String name) {
    return headers.stream().filter(line -> line.name().equals(name)).findFirst();
  }

  private int firstLine() {
    return headers.isEmpty() ? 1 : headers.get(0).number();
  }

  private static HeaderLine.Value value(HeaderLine line) {
    return onLine(line.number(), line::value);
  }

  private static <T> T onLine(int number, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (UnreadableException unreadable) {
      throw unreadable.onLine(number);
    }
  }
}
