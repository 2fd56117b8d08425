package nekohato.table.log;

import java.util.List;
import java.util.Objects;
import nekohato.table.log.LogEntry.Opened;
import nekohato.table.log.LogEntry.OptionsSet;
import nekohato.table.log.LogEntry.Played;
import nekohato.table.log.LogEntry.Recovered;
import nekohato.table.log.LogEntry.Redone;
import nekohato.table.log.LogEntry.Revoked;
import nekohato.table.log.LogEntry.Ruled;
import nekohato.table.log.LogEntry.Stamp;
import nekohato.table.log.LogEntry.StoredEvent;
import nekohato.table.log.LogEntry.StoredMove;
import nekohato.table.log.LogEntry.StoredOptions;
import nekohato.table.log.LogEntry.TakeBackAsked;
import nekohato.table.log.LogEntry.TakeBackDeclined;
import nekohato.table.log.LogEntry.Undone;

/** The reading half of {@link LogCodec}. */
final class EntryReader {
  private EntryReader() {}

  static LogEntry entry(Fields in, boolean strict) {
    int version = in.integer("v", 1);
    if (version > LogCodec.VERSION && strict) {
      throw new UnknownEntryException("a later version");
    }
    String kind = in.optionalText("kind");
    if (kind == null) {
      return new Opened(
          in.text("record"),
          in.text("secret"),
          in.number("startedAt", 0),
          in.optionalText("identity"),
          in.number("playedMillis", 0),
          in.object("options", EntryReader::options),
          in.object("event", EntryReader::event));
    }
    Stamp stamp = stamp(in, version);
    return switch (kind) {
      case "move" -> new Played(stamp, List.of(move(in, "move")), false);
      case "inferred" -> new Played(stamp, inferredMoves(in), true);
      case "ruling" -> new Ruled(stamp, move(in, "move"));
      case "undo", "takeback" ->
          new Undone(
              stamp,
              move(in, "move"),
              in.integer("count", 1),
              kind.equals("takeback"),
              in.counts("drawn"));
      case "redo" -> new Redone(stamp, move(in, "move"));
      case "options" -> new OptionsSet(stamp, requiredOptions(in));
      case "revoke" -> new Revoked(stamp);
      case "recover" -> new Recovered(stamp);
      case "takeback-asked" -> new TakeBackAsked(stamp);
      case "takeback-declined" -> new TakeBackDeclined(stamp);
      default -> throw new UnknownEntryException("an unknown kind");
    };
  }

  private static Stamp stamp(Fields in, int version) {
    String words = in.optionalText("asked");
    return new Stamp(
        in.text("role"),
        in.optionalText("by"),
        in.optionalText("note"),
        in.optionalText("key"),
        words == null ? in.optionalText("digest") : Digest.of(words),
        in.number("elapsedMillis", 0),
        in.optionalText("onTurn"),
        version);
  }

  private static StoredMove move(Fields in, String name) {
    return new StoredMove(in.text(name), in.optionalText("seat"));
  }

  private static List<StoredMove> inferredMoves(Fields in) {
    List<StoredMove> moves = in.list("moves", item -> move(item, "text"));
    if (moves.isEmpty()) {
      throw new UnknownEntryException("no moves");
    }
    return moves;
  }

  private static StoredOptions requiredOptions(Fields in) {
    StoredOptions options = in.object("options", EntryReader::options);
    if (options == null) {
      throw new UnknownEntryException("no options");
    }
    return options;
  }

  private static StoredOptions options(Fields in) {
    return new StoredOptions(
        in.flag("hideScores"),
        in.integer("turnSeconds", 0),
        in.integer("clockSeconds", 0),
        in.integer("incrementSeconds", 0),
        in.flag("paused"),
        in.flag("help"),
        in.text("opponent"),
        Objects.requireNonNullElse(in.optionalText("clockStart"), "now"));
  }

  private static StoredEvent event(Fields in) {
    return new StoredEvent(in.text("id"), in.integer("round", 0), in.integer("number", 0));
  }
}
