package nekohato.table;

import static nekohato.table.TableException.Reason.KEY_REUSED;
import static nekohato.table.TableException.Reason.RECORD_FULL;
import static nekohato.table.TableException.Reason.REFEREE_ONLY;
import static nekohato.table.TableException.Reason.STALE_REVISION;
import static nekohato.table.TableException.Reason.UNKNOWN_TABLE;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nekohato.game.Game;
import nekohato.game.Roll;
import nekohato.game.Verdict;
import nekohato.record.GameRecord;
import nekohato.store.Store;
import nekohato.table.Change.Kind;
import org.jspecify.annotations.Nullable;

/**
 * One game's only writer. Changes take turns, and each is on disk before anybody sees it; reading
 * never waits for them.
 */
public final class Table {
  private final Store store;
  private final IdempotencyKeys keys;
  private final Consumer<Table> listener;
  private volatile Snapshot now;
  private volatile @Nullable Object dice;
  private volatile boolean deleted;

  Table(Store store, Snapshot now, IdempotencyKeys keys, Consumer<Table> listener) {
    this.store = store;
    this.now = now;
    this.keys = keys;
    this.listener = listener;
  }

  public String id() {
    return now.id();
  }

  public Snapshot now() {
    return now;
  }

  public GameRecord record() {
    return now.record();
  }

  public List<String> moves() {
    return now.moves();
  }

  /** The start, and then the game after each move in effect. */
  public List<Game> games() {
    return now.games();
  }

  /** The game as it would be after a move, which is not played. */
  public Game trial(String move) {
    return Proposal.accepted(now.game().play(GameRecord.tidy(move)));
  }

  public Snapshot move(Request request, String move) {
    String text = GameRecord.tidy(move);
    return submit(
        request, "move " + text, () -> Proposal.move(now, request.role(), now.game().play(text)));
  }

  public Snapshot takeBack(Request request) {
    return submit(request, "takeback", () -> Proposal.takeBack(now, request.role()));
  }

  public Snapshot undo(Request request) {
    return submit(asReferee(request), "undo", () -> Proposal.undo(now));
  }

  public Snapshot redo(Request request) {
    return submit(asReferee(request), "redo", () -> Proposal.redo(now));
  }

  public Snapshot configure(Request request, TableOptions options) {
    return submit(asReferee(request), "options", () -> Proposal.aside(now, Kind.OPTIONS, options));
  }

  /** Replaces the player's and the seats' tokens. */
  public Snapshot revoke(Request request) {
    return submit(asReferee(request), "revoke", () -> Proposal.aside(now, Kind.REVOKE, null));
  }

  /** Replaces the referee's token, on the host's word. */
  public synchronized Snapshot recover() {
    var request = new Request(Role.HOST, now.revision(), null, null, null);
    return submit(request, "recover", () -> Proposal.aside(now, Kind.RECOVER, null));
  }

  /** Plays a roll from real dice, and records their name with it. */
  public synchronized Verdict roll(Roll roll, String source) {
    Verdict verdict = now.game().play(roll.text());
    if (verdict instanceof Verdict.Accepted) {
      submit(fromDice(source), "roll", () -> Proposal.move(now, Role.DICE, verdict));
    }
    return verdict;
  }

  /** For a device's undo key: takes the latest move back if real dice rolled it. */
  public synchronized boolean takeBackRoll(String source) {
    if (!now.enteredBy().equals(Optional.of(Role.DICE.name()))) {
      return false;
    }
    takeBack(fromDice(source));
    return true;
  }

  /** Shows the phones what the dice are doing. That is no change to the game, and is not kept. */
  public synchronized void showDice(@Nullable Object view) {
    dice = view;
    listener.accept(this);
  }

  public @Nullable Object dice() {
    return dice;
  }

  public boolean isDeleted() {
    return deleted;
  }

  synchronized void delete() {
    store.delete(id());
    deleted = true;
    listener.accept(this);
  }

  private synchronized Snapshot submit(Request request, String asked, Supplier<Proposal> judge) {
    if (deleted) {
      throw new TableException(UNKNOWN_TABLE);
    }
    Optional<String> earlier = keys.askedUnder(request.key());
    if (earlier.isPresent()) {
      if (!earlier.get().equals(asked)) {
        throw new TableException(KEY_REUSED);
      }
      return now;
    }
    if (request.revision() != now.revision()) {
      throw new TableException(STALE_REVISION);
    }
    Proposal proposal = judge.get();
    Change change = proposal.change(now, request, asked);
    if (!keys.hasRoomFor(change)) {
      throw new TableException(RECORD_FULL);
    }
    Snapshot next = now.after(change, proposal.game());
    Journal.append(store, next, change);
    keys.add(change);
    now = next;
    listener.accept(this);
    return next;
  }

  private Request fromDice(String source) {
    return new Request(Role.DICE, now.revision(), null, source, null);
  }

  private static Request asReferee(Request request) {
    if (!request.role().isReferee()) {
      throw new TableException(REFEREE_ONLY);
    }
    return request;
  }
}
