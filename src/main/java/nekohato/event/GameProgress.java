package nekohato.event;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import nekohato.table.Summary;
import nekohato.table.Tables;
import org.jspecify.annotations.Nullable;

/** How far the games at events' tables have got, known without loading a table. */
final class GameProgress {
  private final Tables tables;
  private final LongSupplier nanoTime;

  /** By table id; empty for a table that was deleted. */
  private final Map<String, Optional<Progress>> known = new ConcurrentHashMap<>();

  record Progress(@Nullable Result result, int moves, long sinceNanos) {}

  GameProgress(Tables tables, LongSupplier nanoTime) {
    this.tables = tables;
    this.nanoTime = nanoTime;
  }

  /** Returns whether the game has ended, resumed or changed its result. It never blocks. */
  boolean update(Summary game) {
    Progress now = progress(game);
    Optional<Progress> before = known.get(game.id());
    if (before == null || before.isEmpty()) {
      known.put(game.id(), Optional.of(now));
      return true;
    }
    boolean sameResult = Objects.equals(before.get().result, now.result);
    if (!sameResult || before.get().moves != now.moves) {
      known.put(game.id(), Optional.of(now));
    }
    return !sameResult;
  }

  void forget(String table) {
    known.remove(table);
  }

  Optional<Progress> of(String table) {
    Optional<Progress> cached = known.get(table);
    if (cached != null) {
      return cached;
    }
    Optional<Progress> stored = tables.summary(table).map(this::progress);
    // A change that was announced during the read is the newer.
    return requireNonNullElse(known.putIfAbsent(table, stored), stored);
  }

  boolean hasMoves(String table) {
    return of(table).filter(game -> game.moves > 0).isPresent();
  }

  /** Since the latest move; zero before the first. */
  Duration idle(String table) {
    return of(table)
        .filter(game -> game.moves > 0)
        .map(game -> Duration.ofNanos(nanoTime.getAsLong() - game.sinceNanos))
        .orElse(Duration.ZERO);
  }

  /** With its game's result as it stands, unless that game is gone. */
  Match current(Match match) {
    return of(match.id()).map(game -> match.withPlayed(game.result)).orElse(match);
  }

  private Progress progress(Summary game) {
    return new Progress(Result.of(game), game.moveCount(), nanoTime.getAsLong());
  }
}
