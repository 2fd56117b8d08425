package nekohato.event;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import nekohato.event.log.EventEntry;
import nekohato.event.log.EventEntry.Answered;
import nekohato.event.log.EventEntry.ApartSet;
import nekohato.event.log.EventEntry.Called;
import nekohato.event.log.EventEntry.Claimed;
import nekohato.event.log.EventEntry.Configured;
import nekohato.event.log.EventEntry.Decided;
import nekohato.event.log.EventEntry.Ended;
import nekohato.event.log.EventEntry.Entered;
import nekohato.event.log.EventEntry.Freed;
import nekohato.event.log.EventEntry.GamesCopied;
import nekohato.event.log.EventEntry.Opened;
import nekohato.event.log.EventEntry.PresenceSet;
import nekohato.event.log.EventEntry.RefereesRevoked;
import nekohato.event.log.EventEntry.Reopened;
import nekohato.event.log.EventEntry.ReportRejected;
import nekohato.event.log.EventEntry.Reported;
import nekohato.event.log.EventEntry.Reseated;
import nekohato.event.log.EventEntry.RoundOffSet;
import nekohato.event.log.EventEntry.RoundStarted;
import nekohato.event.log.EventEntry.RoundUndone;
import nekohato.event.log.EventEntry.StoredPlayer;

/** Folds entries into an event's state, the same way live and after a restart. */
final class EventFold {
  private final String id;
  private final long createdAt;
  private final List<Player> players;
  private final List<Round> rounds;
  private long revision;
  private EventTokens tokens;
  private EventSettings settings;
  private List<List<Integer>> apart;
  private boolean ended;

  private EventFold(EventState from) {
    id = from.id();
    createdAt = from.createdAt();
    players = new ArrayList<>(from.players());
    rounds = new ArrayList<>(from.rounds());
    revision = from.revision();
    tokens = from.tokens();
    settings = from.settings();
    apart = from.apart();
    ended = from.ended();
  }

  static EventState opened(String id, Opened first) {
    var empty =
        new EventState(
            id,
            0,
            first.at(),
            new EventTokens(first.secret(), 0),
            EventSettings.of(first.settings()),
            List.of(),
            List.of(),
            List.of(),
            false);
    return after(empty, new Entered(first.players()));
  }

  static EventState after(EventState before, EventEntry entry) {
    var fold = new EventFold(before);
    fold.revision++;
    fold.applyToEvent(entry);
    fold.applyToPlayers(entry);
    fold.applyToMatches(entry);
    return fold.state();
  }

  private EventState state() {
    return new EventState(
        id,
        revision,
        createdAt,
        tokens,
        settings,
        List.copyOf(players),
        apart,
        List.copyOf(rounds),
        ended);
  }

  private void applyToEvent(EventEntry entry) {
    int last = rounds.size() - 1;
    if (entry instanceof Configured it) {
      settings = EventSettings.of(it.settings());
    } else if (entry instanceof RefereesRevoked) {
      tokens = tokens.revokedAt(revision);
    } else if (entry instanceof RoundStarted it) {
      var empty = new Round(rounds.size() + 1, it.at(), List.of(), List.of());
      rounds.add(empty.reseated(it.tables(), it.byes()));
    } else if (entry instanceof Reseated it) {
      rounds.set(last, rounds.get(last).reseated(it.tables(), it.byes()));
    } else if (entry instanceof RoundUndone) {
      rounds.remove(last);
      ended = false;
    } else if (entry instanceof Ended it) {
      ended = it.ended();
    }
  }

  private void applyToPlayers(EventEntry entry) {
    if (entry instanceof Entered it) {
      for (StoredPlayer one : it.players()) {
        players.add(new Player(players.size() + 1, one.person(), one.name(), true, Map.of(), null));
      }
    } else if (entry instanceof PresenceSet it) {
      player(it.player(), player -> player.withPresence(it.present()));
    } else if (entry instanceof RoundOffSet it) {
      player(it.player(), player -> player.with(it));
    } else if (entry instanceof Claimed it) {
      player(it.player(), player -> player.withClaim(new Player.Claim(it.key(), revision)));
    } else if (entry instanceof Freed it) {
      player(it.player(), player -> player.withClaim(null));
    } else if (entry instanceof ApartSet it) {
      apart = it.groups();
    }
  }

  private void applyToMatches(EventEntry entry) {
    if (entry instanceof Reported it) {
      var report = new Match.Report(revision, it.by(), Result.of(it.result()));
      match(it.table(), match -> match.withReport(report));
    } else if (entry instanceof ReportRejected it) {
      match(it.table(), match -> match.withReport(null));
    } else if (entry instanceof Decided it) {
      match(it.table(), match -> match.withDecided(Result.of(it.result())));
      if (it.result().source().equals(Result.REFEREE)) {
        match(it.table(), match -> match.withCall(null));
      }
    } else if (entry instanceof Reopened it) {
      match(it.table(), match -> match.withDecided(null));
    } else if (entry instanceof GamesCopied it) {
      it.finished()
          .forEach(
              (table, end) ->
                  match(table, match -> match.withPlayed(Result.of(end)).withReport(null)));
      it.resumed().forEach(table -> match(table, match -> match.withPlayed(null)));
    } else if (entry instanceof Called it) {
      match(it.table(), match -> match.withCall(new Match.Call(revision, it.by(), it.paused())));
    } else if (entry instanceof Answered it) {
      match(it.table(), match -> match.withCall(null));
    }
  }

  private void player(int number, UnaryOperator<Player> change) {
    players.set(number - 1, change.apply(players.get(number - 1)));
  }

  /** The latest round is tried first, since nearly every entry is about it. */
  private void match(String table, UnaryOperator<Match> change) {
    for (int index = rounds.size() - 1; index >= 0; index--) {
      Round round = rounds.get(index);
      if (round.matches().stream().anyMatch(match -> match.id().equals(table))) {
        rounds.set(index, round.withMatches(it -> it.id().equals(table) ? change.apply(it) : it));
        return;
      }
    }
  }
}
