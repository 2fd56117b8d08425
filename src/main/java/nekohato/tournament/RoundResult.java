package nekohato.tournament;

/**
 * One round on a player's card, in an event of two-player games.
 *
 * @param opponent a starting number; 0 for nobody
 * @param first whether the player moved first, which is white in a TRF file
 */
public record RoundResult(int opponent, boolean first, Kind kind) {
  public static final RoundResult ABSENT = unpaired(Kind.ABSENT);

  /** How the round went. */
  public enum Kind {
    WIN(1, '1'),
    DRAW(0.5, '='),
    LOSS(0, '0'),
    FORFEIT_WIN(1, '+'),
    FORFEIT_LOSS(0, '-'),
    /** The bye that an odd field gives. */
    BYE(1, 'U'),
    FULL_BYE(1, 'F'),
    HALF_BYE(0.5, 'H'),
    /** A round off, before a late entry, or after a drop-out. */
    ABSENT(0, 'Z'),
    /** Paired, with no result yet. */
    PENDING(0, ' ');

    private final double points;
    private final char code;

    Kind(double points, char code) {
      this.points = points;
      this.code = code;
    }

    public double points() {
      return points;
    }

    char code() {
      return code;
    }

    boolean isPlayed() {
      return this == WIN || this == DRAW || this == LOSS;
    }

    boolean isForfeit() {
      return this == FORFEIT_WIN || this == FORFEIT_LOSS;
    }

    boolean isVoluntary() {
      return this == FORFEIT_LOSS || this == HALF_BYE || this == ABSENT;
    }
  }

  public static RoundResult unpaired(Kind kind) {
    return new RoundResult(0, false, kind);
  }

  /** Whether the two sat down together, or are doing so now. */
  boolean isMeeting() {
    return kind.isPlayed() || kind == Kind.PENDING;
  }
}
