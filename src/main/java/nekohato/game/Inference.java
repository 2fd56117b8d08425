package nekohato.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What must have happened between a game and an {@link Observation} of its table. */
public sealed interface Inference {
  /**
   * Once the next player is named, every sequence of up to this many moves is weighed, even where a
   * shorter one fits.
   */
  int HORIZON = 4;

  /** The table shows the game as it stands. */
  record Unchanged() implements Inference {}

  /**
   * Legal moves lead there, and all the likely ways give the same board and score.
   *
   * @param ranked the likeliest first; never empty
   * @param otherwise where the likeliest needs moves that nobody saw, the one illegal move by the
   *     player whose turn it is that would look the same
   */
  record Found(List<Explanation> ranked, @Nullable Impossible otherwise) implements Inference {
    public Explanation best() {
      return ranked.get(0);
    }
  }

  /** The likely ways differ in score, so the players have to say which it was. */
  record Question(Message text, List<String> cells, List<Answer> answers) implements Inference {}

  /**
   * No legal moves lead there.
   *
   * @param refusal the rule that stands in the way, and the cells at fault
   * @param move the illegal move, where one would explain the table
   * @param correction a ruling that makes the game match the table, unless that is unsound
   */
  record Impossible(Refusal refusal, @Nullable String move, @Nullable String correction)
      implements Inference {}

  /**
   * Any answer would be a guess.
   *
   * @param reason {@code hidden} for cells that have to be seen first, or {@code too-long}
   * @param correction as for {@link Impossible}
   */
  record Undecided(Refusal reason, @Nullable String correction) implements Inference {
    public static Undecided hidden(List<String> cells) {
      return new Undecided(new Refusal("hidden", cells, Message.of("game.hidden")), null);
    }

    public static Undecided tooLong(@Nullable String correction) {
      return new Undecided(
          new Refusal("too-long", List.of(), Message.of("game.too-long")), correction);
    }
  }

  /**
   * One way to the table that was seen.
   *
   * @param unseen how many of the moves left no mark on it, as a trade does
   * @param game the game after the moves
   */
  record Explanation(List<String> moves, int unseen, Game game) {}

  /**
   * One answer to a question.
   *
   * @param seat the player whom the label names, if it is just that
   * @param piece the name of the piece that the label describes, so that a page can draw it
   * @param then the moves, or the next question
   */
  record Answer(Message label, @Nullable String seat, @Nullable String piece, Inference then) {}
}
