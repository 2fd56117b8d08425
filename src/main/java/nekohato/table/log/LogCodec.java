package nekohato.table.log;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import nekohato.table.log.LogEntry.Change;
import nekohato.table.log.LogEntry.Opened;
import nekohato.table.log.LogEntry.OptionsSet;
import nekohato.table.log.LogEntry.Played;
import nekohato.table.log.LogEntry.Recovered;
import nekohato.table.log.LogEntry.Redone;
import nekohato.table.log.LogEntry.Revoked;
import nekohato.table.log.LogEntry.Ruled;
import nekohato.table.log.LogEntry.Stamp;
import nekohato.table.log.LogEntry.StoredMove;
import nekohato.table.log.LogEntry.TakeBackAsked;
import nekohato.table.log.LogEntry.Undone;
import org.jspecify.annotations.Nullable;

/**
 * Writes entries as JSON, and reads those of every release. Version 1 has no {@code v}, and kept a
 * request's words where version 2 keeps their digest.
 */
public final class LogCodec {
  public static final int VERSION = 2;

  private static final ObjectMapper JSON =
      new ObjectMapper()
          .setDefaultPropertyInclusion(NON_NULL)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private LogCodec() {}

  public static String write(LogEntry entry) {
    Map<String, @Nullable Object> out = new LinkedHashMap<>();
    out.put("v", VERSION);
    if (entry instanceof Opened opened) {
      out.put("record", opened.record());
      out.put("secret", opened.secret());
      out.put("startedAt", opened.startedAt());
      out.put("identity", opened.identity());
      out.put("playedMillis", opened.playedMillis());
      out.put("options", opened.options());
      out.put("event", opened.event());
    } else if (entry instanceof Change change) {
      out.put("kind", kind(change));
      put(out, change.stamp());
      putDetails(out, change);
    }
    return json(out);
  }

  /**
   * Reads an entry that may be acted on.
   *
   * @throws UnknownEntryException unless all of it is understood
   */
  public static LogEntry read(String json) {
    return read(json, true);
  }

  /** What is understood of an entry, for showing it. */
  public static Optional<LogEntry> readLoosely(String json) {
    try {
      return Optional.of(read(json, false));
    } catch (UnknownEntryException beyondUs) {
      return Optional.empty();
    }
  }

  public static String write(StoredSummary summary) {
    return json(summary);
  }

  /** Empty if it is damaged. */
  public static Optional<StoredSummary> readSummary(String json) {
    try {
      return Optional.ofNullable(JSON.readValue(json, StoredSummary.class));
    } catch (JsonProcessingException damaged) {
      return Optional.empty();
    }
  }

  /** The word that an entry is stored under. */
  public static String kind(Change change) {
    if (change instanceof Played played) {
      return played.inferred() ? "inferred" : "move";
    } else if (change instanceof Undone undone) {
      return undone.takenBack() ? "takeback" : "undo";
    } else if (change instanceof Ruled) {
      return "ruling";
    } else if (change instanceof Redone) {
      return "redo";
    } else if (change instanceof OptionsSet) {
      return "options";
    } else if (change instanceof Revoked) {
      return "revoke";
    } else if (change instanceof Recovered) {
      return "recover";
    }
    return change instanceof TakeBackAsked ? "takeback-asked" : "takeback-declined";
  }

  private static void putDetails(Map<String, @Nullable Object> out, Change change) {
    if (change instanceof Played played && played.inferred()) {
      out.put("moves", played.moves());
    } else if (change instanceof Played played) {
      put(out, played.moves().get(0));
    } else if (change instanceof Ruled ruled) {
      put(out, ruled.move());
    } else if (change instanceof Redone redone) {
      put(out, redone.move());
    } else if (change instanceof Undone undone) {
      put(out, undone.move());
      out.put("count", undone.count());
      out.put("drawn", undone.drawn());
    } else if (change instanceof OptionsSet set) {
      out.put("options", set.options());
    }
  }

  private static void put(Map<String, @Nullable Object> out, Stamp stamp) {
    out.put("role", stamp.role());
    out.put("by", stamp.by());
    out.put("note", stamp.note());
    out.put("key", stamp.key());
    out.put("digest", stamp.digest());
    out.put("elapsedMillis", stamp.elapsedMillis());
    out.put("onTurn", stamp.onTurn());
  }

  private static void put(Map<String, @Nullable Object> out, StoredMove move) {
    out.put("move", move.text());
    out.put("seat", move.seat());
  }

  private static LogEntry read(String json, boolean strict) {
    try {
      return Fields.read(JSON.readTree(json), strict, in -> EntryReader.entry(in, strict));
    } catch (JsonProcessingException e) {
      // Not the parser's message, which may quote the table's secret.
      throw new UnknownEntryException("not JSON");
    }
  }

  private static String json(Object value) {
    try {
      return JSON.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
