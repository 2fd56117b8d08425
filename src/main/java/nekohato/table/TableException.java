package nekohato.table;

import java.util.Locale;
import nekohato.game.Message;
import org.jspecify.annotations.Nullable;

/** A request that a table turns down for a reason other than the game's rules. */
public final class TableException extends RuntimeException {
  /** Why. Each has a sentence under its code in {@code messages/table}. */
  public enum Reason {
    UNKNOWN_TABLE,
    UNREADABLE_TABLE,
    TOO_MANY_TABLES,
    RECORD_FULL,
    REFEREE_ONLY,
    NOT_YOUR_SEAT,
    NOT_YOUR_MOVE,
    STALE_REVISION,
    KEY_REUSED,
    NOTHING_TO_UNDO,
    NOTHING_TO_REDO,
    NOTHING_TO_TAKE_BACK,
    READ_ONLY,
    SHARE_USED,
    ALREADY_STORED,
    REMATCH_EXISTS,
    NO_REMATCH,
    NOT_INFERABLE,
    NOT_ASKED,
    NEEDS_CONSENT,
    RESULT_FINAL,
    NO_HELP_AT_EVENTS;

    public String code() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private final Reason reason;
  private final @Nullable String otherTable;

  public TableException(Reason reason) {
    this(reason, null);
  }

  TableException(Reason reason, @Nullable String otherTable) {
    super(reason.code());
    this.reason = reason;
    this.otherTable = otherTable;
  }

  /** The id of the table that stands in the request's way. */
  public @Nullable String otherTable() {
    return otherTable;
  }

  public Reason reason() {
    return reason;
  }

  public Message problem() {
    return Message.of("table." + reason.code());
  }
}
