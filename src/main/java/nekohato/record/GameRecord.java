package nekohato.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nekohato.game.Game;
import nekohato.game.UnreadableException;
import org.jspecify.annotations.Nullable;

/** One game as plain text: what the product stores, exports and imports. */
public final class GameRecord {
  public static final int MAX_BYTES = 1 << 20;
  public static final int MAX_MOVES = 10_000;
  static final int MAX_LINES = 50_000;
  static final int MAX_HEADER_CHARS = 65_536;
  static final int MAX_NAME = 40;

  private final Heading heading;
  private final List<Numbered> lines;
  private volatile @Nullable Replay replay;

  GameRecord(Heading heading, List<Numbered> lines) {
    this.heading = heading;
    this.lines = List.copyOf(lines);
  }

  /**
   * Reads a file in any of the encodings that editors save. A refused move is no reason to fail:
   * the {@link #replay} reports it.
   *
   * @throws UnreadableException with the line and the cause
   */
  public static GameRecord read(byte[] bytes) {
    checkSize(bytes.length);
    return checked(Decoder.decode(bytes));
  }

  /** As {@link #read(byte[])}, for text that is decoded already. */
  public static GameRecord read(String text) {
    checkSize(text.getBytes(UTF_8).length);
    return checked(text);
  }

  /**
   * Reads a record that this program wrote. The limits on input do not apply, and its moves are not
   * played yet.
   */
  public static GameRecord stored(String text) {
    return RecordReader.read(text, false);
  }

  /** What reading does to a typed move: no full-width forms, odd dashes, number or comment. */
  public static String tidy(String move) {
    return Typing.moves(new Cursor(move).until("＃"));
  }

  /** Header lines as a record writes them. Empty values are left out. */
  public static String headerLines(Map<String, String> headers) {
    return Heading.write(headers);
  }

  private static void checkSize(int bytes) {
    if (bytes > MAX_BYTES) {
      throw Unreadable.of("too-large");
    }
  }

  private static GameRecord checked(String text) {
    GameRecord record = RecordReader.read(text, true);
    record.replay = Replay.of(record.start(), record.lines);
    return record;
  }

  /** One name a seat; empty text for a player who has none. */
  public List<String> players() {
    return heading.names().isEmpty()
        ? Collections.nCopies(start().seats().size(), "")
        : heading.names();
  }

  public Provenance provenance() {
    return heading.provenance();
  }

  /** The same game under other {@code id}, {@code date} and {@code length} headers. */
  public GameRecord withProvenance(Provenance provenance) {
    var changed = new Heading(heading.notes(), heading.names(), provenance, heading.start());
    return new GameRecord(changed, List.of()).withLines(lines());
  }

  public Game start() {
    return heading.start();
  }

  public List<Line> lines() {
    return lines.stream().map(Numbered::line).toList();
  }

  /** The same heading over other lines, numbered as {@link #write} puts them. */
  public GameRecord withLines(List<Line> others) {
    int first = (int) heading.write().lines().count() + 1;
    List<Line> copy = List.copyOf(others);
    return new GameRecord(
        heading,
        IntStream.range(0, copy.size())
            .mapToObj(index -> new Numbered(first + index, copy.get(index)))
            .toList());
  }

  /**
   * Plays the moves through the rules.
   *
   * @throws UnreadableException if one that was given to {@link #withLines} cannot be read
   */
  public Replay replay() {
    Replay known = replay;
    return known != null ? known : Replay.of(start(), lines);
  }

  public String write() {
    var text = new StringBuilder(heading.write());
    for (Line line : lines()) {
      String move = line.move() == null ? "" : line.move();
      String comment = line.comment() == null ? "" : Heading.comment(line.comment());
      text.append((move + "  " + comment).strip()).append('\n');
    }
    return text.toString();
  }
}
