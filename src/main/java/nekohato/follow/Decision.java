package nekohato.follow;

import java.util.List;
import nekohato.game.Message;
import nekohato.game.Refusal;

/** What the follower makes of one frame. */
public sealed interface Decision {
  /** What the players may choose from, the likeliest first. */
  default List<Update> choices() {
    return List.of();
  }

  /** As far as it can be seen, the table shows the game as it stands. */
  record Unchanged() implements Decision {}

  /** There is no doubt about what happened. */
  record Enter(Update update) implements Decision {}

  /** Only the players can say what happened. With no choices, they must clear or mend the cells. */
  record Question(Message text, List<String> cells, List<Update> choices) implements Decision {}

  /** One move explains the table, and it breaks a rule. The choices need something unseen. */
  record Illegal(String move, Refusal refusal, List<Update> choices) implements Decision {}
}
