package nekohato.neko;

import java.util.List;

/**
 * Something that the players' hands must do now.
 *
 * @param count how many chips, or 0 where that does not apply
 */
public record Prompt(Task task, int count, List<Seat> seats) {
  /** What there is to do, or to know. */
  public enum Task {
    THROW_AGAIN,
    DEAL,
    DISCARD,
    DRAW,
    DECK_EMPTY,
    TRADE,
    LAST_CHIP;

    public String code() {
      return HouseRules.word(this);
    }
  }

  static Prompt of(Task task, Seat... seats) {
    return new Prompt(task, 0, List.of(seats));
  }
}
