package nekohato.event;

import java.util.Locale;
import nekohato.game.Message;

/** A request that an event turns down. */
public final class EventException extends RuntimeException {
  /** Why. Each has a sentence under its code in {@code messages/event}. */
  public enum Reason {
    UNKNOWN_EVENT,
    UNKNOWN_PLAYER,
    UNKNOWN_TABLE,
    BAD_SETTING,
    BAD_RESULT,
    BAD_SWAP,
    ORGANISER_ONLY,
    REFEREE_ONLY,
    NOT_YOUR_TABLE,
    OWN_REPORT,
    RESULT_FINAL,
    READ_ONLY,
    KEY_REUSED,
    LOG_FULL,
    TOO_MANY_PLAYERS,
    TOO_FEW_PLAYERS,
    TOO_FEW_BOXES,
    ALREADY_ENTERED,
    ALREADY_STARTED,
    NAME_CLAIMED,
    WRONG_ROUND,
    GAMES_RUNNING,
    NO_PAIRING,
    NO_MORE_ROUNDS,
    ROUND_IN_USE,
    TABLE_IN_USE,
    REMATCH,
    SECOND_BYE,
    REPORT_CHANGED,
    GAME_FINISHED,
    TWO_PLAYERS_ONLY;

    public String code() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private final Reason reason;
  private final Message problem;

  public EventException(Reason reason, Object... arguments) {
    super(reason.code());
    this.reason = reason;
    problem = Message.of("event." + reason.code(), arguments);
  }

  public Reason reason() {
    return reason;
  }

  public Message problem() {
    return problem;
  }
}
