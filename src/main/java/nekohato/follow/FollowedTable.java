package nekohato.follow;

import java.util.List;
import java.util.Objects;
import nekohato.game.Game;
import nekohato.game.Message;
import nekohato.table.Snapshot;
import nekohato.table.Table;
import nekohato.table.TableException;
import nekohato.vision.board.BoardReading;
import org.jspecify.annotations.Nullable;

/** Enters the follower's decisions at a live table, where taps may come in between. */
final class FollowedTable {
  /** Beside each move in the record. */
  private static final String SOURCE = "camera";

  /** More cells than a mug hides. The players should know that the camera cannot follow. */
  private static final int MUCH_HIDDEN = 10;

  private final Table table;
  private final boolean loose;
  private final Follower follower;
  private Decision decision = new Decision.Unchanged();
  private TableCamera shown = TableCamera.plain("starting", 0, null);
  private @Nullable SeenBoard seen;
  private @Nullable Integer turns;
  private long revision = -1;
  private int moves;

  /** A picture that the players have overruled. Nothing in it is entered or asked again. */
  private @Nullable SeenBoard overruled;

  FollowedTable(Table table, boolean loose) {
    this.table = table;
    this.loose = loose;
    this.follower = new Follower(loose);
    table.showCamera(shown);
  }

  /** Whether a tap has changed the game since the last frame was judged. */
  boolean isOvertaken() {
    return table.now().revision() != revision;
  }

  boolean isLevel() {
    return decision instanceof Decision.Unchanged;
  }

  void see(BoardReading picture) {
    Snapshot now = table.now();
    BoardReading reading = facingNorth(picture, now.game());
    int played = now.moveCount();
    if (played < moves) {
      // Otherwise a move that was taken back by a tap would be entered again at once.
      overruled = seen;
    }
    seen = SeenBoard.of(reading, loose);
    revision = now.revision();
    moves = played;
    // At an event, a take-back needs the opponent's consent.
    Game previous = now.event().isPresent() ? null : now.previous().orElse(null);
    decision = follower.see(now.game(), previous, reading);
    if (overruled != null && overruled.isLike(seen)) {
      decision = seen.fits(now.game()) ? new Decision.Unchanged() : differs(seen, now.game());
    } else if (reading.found() && seen.hidden().isEmpty()) {
      overruled = null;
    }
    if (isLevel() && seen.hidden().size() >= MUCH_HIDDEN) {
      decision = follower.ask("hidden", seen.hidden(), List.of());
    }
    if (decision instanceof Decision.Enter enter && enter(enter.update())) {
      follower.agree(table.now().game());
    }
    show(TableCamera.of(decision, shown.question(), now.game(), now.previous().orElse(now.game())));
  }

  /** Enters the players' choice; false if the question is no longer open. */
  boolean answer(int question, int choice) {
    List<Update> choices = decision.choices();
    if (question != shown.question() || choice < 0 || choice >= choices.size() || isOvertaken()) {
      return false;
    }
    Update update = choices.get(choice);
    if (!enter(update)) {
      return false;
    }
    overruled = update.takeBack() || !update.moves().isEmpty() ? null : seen;
    follower.answered(table.now().game());
    show(TableCamera.plain("watching", question, null));
    return true;
  }

  /** For a state in which nothing can be answered. */
  void pause(String state, @Nullable Message text) {
    decision = new Decision.Unchanged();
    revision = -1;
    show(TableCamera.plain(state, shown.question(), text));
  }

  private boolean enter(Update update) {
    try {
      if (update.takeBack()) {
        revision = table.takeBackInferred(revision, SOURCE).revision();
      }
      if (!update.moves().isEmpty()) {
        revision = table.playInferred(revision, update.moves(), SOURCE).revision();
      }
    } catch (TableException tappedMeanwhile) {
      return false;
    }
    moves = table.now().moveCount();
    decision = new Decision.Unchanged();
    turns = Objects.requireNonNullElse(turns, 0);
    return true;
  }

  /**
   * The turn is settled by the first frame that fits the game, as later a move may look like one.
   */
  BoardReading facingNorth(BoardReading reading, Game game) {
    if (loose && turns == null && reading.found()) {
      int best = LooseTurn.best(reading, game);
      SeenBoard turned = SeenBoard.of(LooseTurn.turned(reading, best), true);
      turns = turned.hidden().isEmpty() && turned.fits(game) ? best : null;
    }
    return LooseTurn.turned(reading, Objects.requireNonNullElse(turns, 0));
  }

  private Decision differs(SeenBoard picture, Game game) {
    return follower.ask("differs", picture.contradicting(game), List.of());
  }

  private void show(TableCamera view) {
    if (!view.equals(shown)) {
      shown = view.next();
      table.showCamera(shown);
    }
  }
}
