package nekohato.table;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import nekohato.game.Excerpt;
import nekohato.game.UnreadableException;
import nekohato.record.GameRecord;
import nekohato.record.Provenance;
import nekohato.table.MoveStack.Item;
import nekohato.table.log.LogEntry.Change;
import nekohato.table.log.LogEntry.Played;
import nekohato.table.log.LogEntry.Redone;
import nekohato.table.log.LogEntry.Ruled;
import nekohato.table.log.LogEntry.Stamp;
import nekohato.table.log.LogEntry.Undone;
import org.jspecify.annotations.Nullable;

/**
 * A table's record, kept as lines of text and not read by the rules, so that it can be written out
 * whatever the rules now make of it. An undone move stays in its place as a comment.
 */
final class StoredRecord {
  static final String INFERRED = "inferred";

  private static final String GAP = "  # ";

  private final String notes;
  private final String headers;

  /** A move's line, or any number of comment lines in one piece. */
  private final List<String> lines = new ArrayList<>();

  private final Deque<Integer> moveLines = new ArrayDeque<>();

  /** The text must be as {@link GameRecord#write} gave it. */
  StoredRecord(String text) {
    int start = skipComments(text, 0);
    int gap = text.indexOf("\n\n", start);
    int at = gap < 0 ? text.length() : gap + 2;
    notes = text.substring(0, start);
    headers = text.substring(start, at);
    while (at < text.length()) {
      int end = skipComments(text, at);
      if (end == at) {
        end = nextLine(text, at);
        moveLines.push(lines.size());
      }
      lines.add(text.substring(at, end));
      at = end;
    }
  }

  /**
   * The game with no moves.
   *
   * @throws UnreadableException if the rules no longer take its headers
   */
  GameRecord heading() {
    return GameRecord.stored(headers);
  }

  /** The moves in effect, as imported ones. */
  MoveStack moves() {
    MoveStack moves = MoveStack.EMPTY;
    for (Iterator<Integer> at = moveLines.descendingIterator(); at.hasNext(); ) {
      String[] parts = lines.get(at.next()).strip().split(GAP, 2);
      boolean inferred = parts.length > 1 && parts[1].startsWith(INFERRED);
      moves = moves.push(new Item(parts[0], null, null, inferred, 1, null));
    }
    return moves;
  }

  void add(Change change) {
    Stamp stamp = change.stamp();
    String author = stamp.by() == null ? stamp.role() : stamp.by() + " (" + stamp.role() + ")";
    if (change instanceof Played played) {
      String source = Role.DICE.name().equals(stamp.role()) ? "dice: " + stamp.by() : null;
      String credit = played.inferred() ? INFERRED : source;
      played.moves().forEach(move -> addMove(move.text(), credit, stamp.note()));
    } else if (change instanceof Ruled ruled) {
      addMove(ruled.move().text(), "by " + author, stamp.note());
    } else if (change instanceof Redone redone) {
      addMove(redone.move().text(), "redone by " + author, stamp.note());
    } else if (change instanceof Undone undone) {
      String credit = (undone.takenBack() ? "taken back by " : "undone by ") + author;
      for (int n = 0; n < undone.count() && !moveLines.isEmpty(); n++) {
        int at = moveLines.pop();
        String was = String.join(": ", lines.get(at).strip().split(GAP, 2));
        lines.set(at, "# " + comment(credit, was, stamp.note()) + "\n");
      }
    }
  }

  /** For an entry that this release cannot read. */
  void addUnknown(String entry) {
    lines.add("# " + comment("unknown entry", entry) + "\n");
  }

  String write(Provenance provenance) {
    var text = new StringBuilder(notes);
    try {
      text.append(heading().withProvenance(provenance).write());
    } catch (UnreadableException refusedNow) {
      text.append(headers);
    }
    lines.forEach(text::append);
    return text.toString();
  }

  private void addMove(String move, @Nullable String credit, @Nullable String note) {
    String comment = comment(credit, note);
    moveLines.push(lines.size());
    lines.add(move + (comment.isEmpty() ? "" : GAP + comment) + "\n");
  }

  private static String comment(@Nullable String... parts) {
    return Excerpt.printable(Stream.of(parts).filter(Objects::nonNull).collect(joining(": ")))
        .strip();
  }

  private static int skipComments(String text, int from) {
    int at = from;
    while (at < text.length() && (text.charAt(at) == '#' || text.charAt(at) == '\n')) {
      at = nextLine(text, at);
    }
    return at;
  }

  private static int nextLine(String text, int from) {
    int end = text.indexOf('\n', from);
    return end < 0 ? text.length() : end + 1;
  }
}
