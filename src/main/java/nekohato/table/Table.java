package nekohato.table;

import static nekohato.table.TableException.Reason.READ_ONLY;
import static nekohato.table.TableException.Reason.RECORD_FULL;
import static nekohato.table.TableException.Reason.REFEREE_ONLY;
import static nekohato.table.TableException.Reason.STALE_REVISION;
import static nekohato.table.TableException.Reason.UNKNOWN_TABLE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import nekohato.game.Excerpt;
import nekohato.game.Game;
import nekohato.game.Refusal;
import nekohato.game.Roll;
import nekohato.game.Verdict;
import nekohato.record.GameRecord;
import nekohato.table.LogReader.Loaded;
import nekohato.table.log.LogEntry.Change;
import nekohato.table.log.LogEntry.Recovered;
import nekohato.table.log.LogEntry.Revoked;
import nekohato.table.log.LogEntry.Undone;
import nekohato.work.Lane;
import nekohato.work.WorkQueue;
import org.jspecify.annotations.Nullable;

/**
 * One game's only writer. Changes take turns, and each is on disk before anybody sees it; reading
 * never waits for them.
 */
public final class Table {
  /** More than the 1 MiB of a record allows, so only endless changes of the options meet it. */
  private static final int MAX_CHANGES = 50_000;

  private static final int REFUSALS_KEPT = 10;

  /** A move that the rules refused at that revision. It is not stored. */
  public record Refused(long revision, String role, String move, Refusal refusal) {}

  private final LogWriter log;
  private final LogReader reader;
  private final WorkQueue work;
  private final IdempotencyKeys keys;
  private volatile Snapshot now;
  private volatile Notes notes;
  private volatile List<Refused> refusals = List.of();
  private volatile boolean deleted;

  Table(LogWriter log, LogReader reader, WorkQueue work, Loaded loaded) {
    this.log = log;
    this.reader = reader;
    this.work = work;
    this.now = loaded.state();
    this.keys = loaded.keys();
    this.notes = Notes.of(loaded.notes());
  }

  public String id() {
    return now.id();
  }

  public Snapshot now() {
    return now;
  }

  public Notes notes() {
    return notes;
  }

  /** The latest few, oldest first. */
  public List<Refused> refusals() {
    return refusals;
  }

  /** Read from the store. */
  public GameRecord record() {
    return GameRecord.stored(reader.inTurn(id(), () -> reader.record(id())));
  }

  public List<String> moves() {
    return now.moves();
  }

  /** The game as it would be after a move, which is not played. */
  public Game trial(String move) {
    return Proposal.accepted(now.game().play(GameRecord.tidy(move)));
  }

  public Snapshot move(Request request, String move) {
    String text = GameRecord.tidy(move);
    return submit(request, "move " + text, () -> judge(request.role(), now.game().play(text)));
  }

  /** Plays moves that nobody entered at the time, all or none, and marks them in the record. */
  public Snapshot playInferred(Request request, List<String> moves) {
    if (moves.isEmpty()) {
      throw new IllegalArgumentException("No moves to play");
    }
    List<String> texts = moves.stream().map(GameRecord::tidy).toList();
    return submit(
        request,
        "inferred " + String.join("\n", texts),
        () -> Proposal.inferred(now, request.role(), texts));
  }

  /** The same for a camera, which needs no token. */
  public Snapshot playInferred(long revision, List<String> moves, String source) {
    return playInferred(new Request(Role.CAMERA, revision, null, source, null), moves);
  }

  /** For a camera that has seen the last move taken back. */
  public Snapshot takeBackInferred(long revision, String source) {
    var request = new Request(Role.CAMERA, revision, null, source, null);
    return rewind(request, "takeback", () -> Proposal.seenTakenBack(now));
  }

  public Snapshot takeBack(Request request) {
    return rewind(request, "takeback", () -> Proposal.takeBack(now, request.role()));
  }

  public Snapshot answerTakeBack(Request request, boolean accept) {
    return rewind(
        request, "answer " + accept, () -> Proposal.answerTakeBack(now, request.role(), accept));
  }

  public Snapshot undo(Request request) {
    return rewind(asReferee(request), "undo", () -> Proposal.undo(now));
  }

  public Snapshot redo(Request request) {
    return submit(asReferee(request), "redo", () -> Proposal.redo(now));
  }

  /** Changes the options that are named, as {@link TableOptions#with} does. */
  public Snapshot configure(Request request, Map<String, ?> changes) {
    return submit(
        asReferee(request),
        "options " + new TreeMap<>(changes),
        () -> Proposal.options(now, now.options().with(changes)));
  }

  /** Replaces the player's and the seats' tokens. */
  public Snapshot revoke(Request request) {
    return submit(asReferee(request), "revoke", () -> Proposal.aside(now, Revoked::new));
  }

  /** Replaces the referee's token, on the host's word. */
  public synchronized Snapshot recover() {
    return submit(from(Role.HOST, null), "recover", () -> Proposal.aside(now, Recovered::new));
  }

  /** Stops or restarts the clocks in the referee's name. Returns whether that changed anything. */
  public synchronized boolean pause(boolean paused, @Nullable String by) {
    boolean changes = now.options().paused() != paused;
    if (changes) {
      configure(from(Role.REFEREE, by), Map.of("paused", paused));
    }
    return changes;
  }

  /** Plays a move in the referee's name, at whatever revision the table has. */
  public synchronized Snapshot rule(String move, @Nullable String by) {
    return move(from(Role.REFEREE, by), move);
  }

  /** Plays a roll from real dice, and records their name with it. */
  public synchronized Verdict roll(Roll roll, String source) {
    Verdict verdict = now.game().play(roll.text());
    if (verdict instanceof Verdict.Accepted) {
      submit(from(Role.DICE, source), "roll", () -> Proposal.move(now, Role.DICE, verdict));
    }
    return verdict;
  }

  /** For a device's undo key: takes the latest move back if real dice rolled it. */
  public synchronized boolean takeBackRoll(String source) {
    boolean rolled = now.enteredBy().equals(Optional.of(Role.DICE.name()));
    if (rolled) {
      submit(from(Role.DICE, source), "takeback", () -> Proposal.takeBack(now, Role.DICE));
    }
    return rolled;
  }

  public synchronized void showDice(@Nullable Object view) {
    show(new Notes(notes.rematch(), notes.reviewed(), view, notes.camera()));
  }

  public @Nullable Object dice() {
    return notes.dice();
  }

  public synchronized void showCamera(@Nullable Object view) {
    show(new Notes(notes.rematch(), notes.reviewed(), notes.dice(), view));
  }

  /** Tells the other players that the review was opened before the end. */
  public synchronized void noteReview(Role role) {
    var reviewed = new Notes.Reviewed(role.name(), now.moveCount());
    if (!reviewed.equals(notes.reviewed())) {
      log.note(id(), Notes.REVIEWED, reviewed.stored());
      show(new Notes(notes.rematch(), reviewed, notes.dice(), notes.camera()));
    }
  }

  public boolean isDeleted() {
    return deleted;
  }

  synchronized void showRematch(String id) {
    show(new Notes(id, notes.reviewed(), notes.dice(), notes.camera()));
  }

  synchronized void announce() {
    log.announce(this);
  }

  synchronized void markDeleted() {
    deleted = true;
    announce();
  }

  private void show(Notes changed) {
    notes = changed;
    announce();
  }

  private Proposal judge(Role role, Verdict verdict) {
    try {
      return Proposal.move(now, role, verdict);
    } catch (RefusedException refused) {
      var kept = new ArrayList<>(refusals);
      String move = Excerpt.of(verdict.move().text());
      kept.add(new Refused(now.revision(), role.name(), move, refused.refusal()));
      refusals = List.copyOf(kept.subList(Math.max(0, kept.size() - REFUSALS_KEPT), kept.size()));
      throw refused;
    }
  }

  /** Going back replays the game. A full record can go back too, but keeps no more words. */
  private Snapshot rewind(Request request, String asked, Supplier<Proposal> judge) {
    Request brief =
        now.log().recordBytes() < GameRecord.MAX_BYTES
            ? request
            : new Request(request.role(), request.revision(), request.key(), null, null);
    return now.moveCount() <= LogWriter.LONG_GAME_MOVES
        ? submit(brief, asked, judge)
        : work.run(Lane.RECORD, 0, deadline -> submit(brief, asked, judge));
  }

  private synchronized Snapshot submit(Request request, String asked, Supplier<Proposal> judge) {
    if (deleted) {
      throw new TableException(UNKNOWN_TABLE);
    }
    if (now.readOnly().isPresent()) {
      throw new TableException(READ_ONLY);
    }
    if (keys.isRetry(request.key(), asked)) {
      return now;
    }
    if (request.revision() != now.revision()) {
      throw new TableException(STALE_REVISION);
    }
    Proposal proposal = judge.get();
    Change change = proposal.change().apply(request.stamp(asked, now));
    Snapshot next = now.after(change, proposal.game(), proposal.previous());
    if (isTooLong(next, change)) {
      throw new TableException(RECORD_FULL);
    }
    log.append(next, change);
    keys.add(change.stamp());
    now = next;
    announce();
    return next;
  }

  private boolean isTooLong(Snapshot next, Change change) {
    if (next.moveCount() > now.moveCount()) {
      return next.moveCount() > GameRecord.MAX_MOVES
          || next.log().recordBytes() > GameRecord.MAX_BYTES;
    }
    return next.log().changes() > MAX_CHANGES
        && !(change instanceof Undone || change instanceof Recovered);
  }

  private Request from(Role role, @Nullable String by) {
    return new Request(role, now.revision(), null, by, null);
  }

  private static Request asReferee(Request request) {
    if (!request.role().isReferee()) {
      throw new TableException(REFEREE_ONLY);
    }
    return request;
  }
}
