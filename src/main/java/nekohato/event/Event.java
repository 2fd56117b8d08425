package nekohato.event;

import static nekohato.event.EventException.Reason.ALREADY_STARTED;
import static nekohato.event.EventException.Reason.KEY_REUSED;
import static nekohato.event.EventException.Reason.LOG_FULL;
import static nekohato.event.EventException.Reason.READ_ONLY;
import static nekohato.event.EventException.Reason.UNKNOWN_EVENT;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import nekohato.event.log.EventCodec;
import nekohato.event.log.EventCodec.Stamped;
import nekohato.event.log.EventEntry;
import nekohato.event.log.EventEntry.Configured;
import nekohato.event.log.EventEntry.GamesCopied;
import nekohato.event.log.EventEntry.Opened;
import nekohato.event.log.EventEntry.RefereesRevoked;
import nekohato.event.log.EventEntry.StoredResult;
import nekohato.people.Roster;
import nekohato.store.EventStore;
import nekohato.store.LogRow;
import nekohato.store.Write;
import nekohato.table.Tables;
import org.jspecify.annotations.Nullable;

/**
 * One event's only writer. Changes take turns, and each is on disk before anybody sees it; reading
 * never waits for them.
 */
public final class Event {
  /** Players are turned down first, so that they cannot stop the referees. */
  private static final int MAX_PLAYERS_REVISION = 50_000;

  private static final Duration SLOW_TURN = Duration.ofMinutes(5);

  private final Parts parts;
  private final Map<String, String> requestsByKey = new HashMap<>();

  /** Each round's start on the monotonic clock, so that setting the date changes no timer. */
  private final Map<Long, Long> startNanos = new ConcurrentHashMap<>();

  private final boolean readOnly;
  private volatile EventState logged;
  private volatile boolean deleted;

  /** What all events work with. The listener hears the id of one that changed. */
  record Parts(
      Tables tables,
      Roster roster,
      EventStore rows,
      GameProgress games,
      LongSupplier nanoTime,
      Consumer<String> listener) {}

  /** Reads a log as far as it can be understood. */
  Event(Parts parts, String id, List<String> log) {
    this.parts = parts;
    EventState state = null;
    for (String json : log) {
      Stamped read = EventCodec.read(json).orElse(null);
      EventState next = read == null ? null : folded(id, state, read.entry());
      if (read == null || next == null) {
        break;
      }
      state = next;
      requestsByKey.put(read.key(), read.request());
    }
    if (state == null) {
      throw new EventException(log.isEmpty() ? UNKNOWN_EVENT : READ_ONLY);
    }
    logged = state;
    readOnly = state.revision() < log.size();
  }

  /** The log, with each game's result as it stands. */
  public EventState now() {
    return logged.withMatches(parts.games::current);
  }

  public boolean isReadOnly() {
    return readOnly;
  }

  public Optional<Actor> actor(String token) {
    EventState state = logged;
    return state.tokens().actor(token, state.players());
  }

  public Duration elapsed(Round round) {
    long now = parts.nanoTime.getAsLong();
    long start =
        startNanos.computeIfAbsent(
            round.startedAt(),
            at -> now - 1_000_000 * Math.max(0, System.currentTimeMillis() - at));
    return Duration.ofNanos(Math.max(0, now - start));
  }

  /** For a match with no result: its round is over or out of time, or its moves have stopped. */
  public boolean isSlow(EventState state, Match match) {
    var limit = Duration.ofMinutes(state.settings().roundMinutes());
    return match.round() < state.rounds().size()
        || (!limit.isZero() && elapsed(state.rounds().get(match.round() - 1)).compareTo(limit) >= 0)
        || parts.games.idle(match.id()).compareTo(SLOW_TURN) >= 0;
  }

  public RoundChanges rounds() {
    return new RoundChanges(this, parts);
  }

  public PlayerChanges players() {
    return new PlayerChanges(this, parts.roster);
  }

  public MatchChanges match(String table) {
    return new MatchChanges(this, parts.tables, table);
  }

  public void configure(EventRequest request, UnaryOperator<EventSettings> change) {
    request.actor().requireOrganiser();
    inTurn(
        request,
        state -> {
          EventSettings before = state.settings();
          EventSettings after = change.apply(before).checked();
          if (!state.rounds().isEmpty()
              && !(after.game().equals(before.game()) && after.format().equals(before.format()))) {
            throw new EventException(ALREADY_STARTED);
          }
          append(request, new Configured(after.stored()));
        });
  }

  public void revokeReferees(EventRequest request) {
    request.actor().requireOrganiser();
    inTurn(request, state -> append(request, new RefereesRevoked()));
  }

  EventState logged() {
    return logged;
  }

  boolean wasAsked(EventRequest request) {
    String earlier = request.key().isEmpty() ? null : requestsByKey.get(request.key());
    if (earlier != null && !earlier.equals(request.content())) {
      throw new EventException(KEY_REUSED);
    }
    return earlier != null;
  }

  /** Runs a change alone, unless the request is a retry. */
  synchronized void inTurn(EventRequest request, Consumer<EventState> change) {
    if (deleted || readOnly) {
      throw new EventException(deleted ? UNKNOWN_EVENT : READ_ONLY);
    }
    if (!request.actor().isReferee() && logged.revision() >= MAX_PLAYERS_REVISION) {
      throw new EventException(LOG_FULL);
    }
    if (!wasAsked(request)) {
      change.accept(now());
    }
  }

  /** Only in turn. */
  void append(EventRequest request, EventEntry entry) {
    parts.tables.store().commit(appending(request, entry));
    appended(request, entry);
  }

  /** For a commit that holds more than the entry; {@link #appended} follows it. */
  Write appending(EventRequest request, EventEntry entry) {
    EventState next = EventFold.after(logged, entry);
    String json = EventCodec.write(new Stamped(entry, request.key(), request.content()));
    return parts.rows.appending(
        next.id(), EventCodec.write(next.listing()), new LogRow(next.revision(), json));
  }

  void appended(EventRequest request, EventEntry entry) {
    logged = EventFold.after(logged, entry);
    requestsByKey.put(request.key(), request.content());
    logged.latest().ifPresent(this::elapsed);
    parts.listener.accept(logged.id());
  }

  /** Logs how the games have ended, so that the standings outlast the history. */
  synchronized void copyGames() {
    Map<String, StoredResult> finished = new LinkedHashMap<>();
    List<String> resumed = new ArrayList<>();
    for (Match match : logged.matches().toList()) {
      Result played = parts.games.current(match).played();
      if (played == null && match.played() != null) {
        resumed.add(match.id());
      } else if (played != null && !played.equals(match.played())) {
        finished.put(match.id(), played.stored(Result.GAME));
      }
    }
    if (!deleted && !readOnly && !(finished.isEmpty() && resumed.isEmpty())) {
      append(EventRequest.by(Actor.ORGANISER), new GamesCopied(finished, resumed));
    }
  }

  synchronized void delete() {
    parts.tables.store().commitDeletion(parts.rows.deleting(logged.id()));
    deleted = true;
  }

  /** Null for an entry that cannot follow the others. */
  private static @Nullable EventState folded(
      String id, @Nullable EventState state, EventEntry entry) {
    if (entry instanceof Opened first) {
      return state == null ? EventFold.opened(id, first) : null;
    }
    try {
      return state == null ? null : EventFold.after(state, entry);
    } catch (IndexOutOfBoundsException noSuchPlayerOrRound) {
      return null;
    }
  }
}
