package nekohato.doves;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nekohato.game.Inference;
import nekohato.game.Inference.Explanation;
import nekohato.game.Inference.Impossible;
import nekohato.game.Message;
import nekohato.game.Observation;
import nekohato.game.Refusal;
import nekohato.game.Verdict;
import org.jspecify.annotations.Nullable;

/** Finds the moves between a game and the table that was seen, wherever on it the doves lie. */
final class DovesInference {
  private static final int LONGEST = 10;

  /** In a gap beyond the horizon, how many moves may have left no trace. */
  private static final int LONG_GAP_UNSEEN = 2;

  private static final int MOST_RANKED = 3;

  private final DovesGame game;
  private final @Nullable String next;
  private final SeenDoves sighting;
  private final PathSearch search;

  /** The table under each shift that is possible, the nearest to the game first. */
  private final List<Position> tables;

  private DovesInference(DovesGame game, SeenDoves sighting, @Nullable String next) {
    Position position = game.position();
    this.game = game;
    this.next = next;
    this.sighting = sighting;
    this.search = new PathSearch(game, this::turnFits);
    this.tables =
        sighting.origins(position, LONGEST / 2).stream()
            .flatMap(origin -> sighting.table(position, origin).stream())
            .sorted(Comparator.comparingInt(table -> PathSearch.moved(position, table).size()))
            .toList();
  }

  static Inference infer(DovesGame game, Observation seen) {
    seen.checkNext(game);
    return new DovesInference(game, SeenDoves.of(seen), game.wantsRoll() ? null : seen.next())
        .infer();
  }

  private Inference infer() {
    boolean inDoubt = !sighting.doubts().isEmpty();
    List<Refusal> faults = inDoubt ? List.of() : new Layout(sighting.certain()).faults();
    if (!faults.isEmpty()) {
      var unsound = new Impossible(faults.get(0), null, null);
      return sighting.hasDuplicates() ? unsound : illegalMove().orElse(unsound);
    }
    List<Explanation> ways = shortest();
    if (inDoubt
        && (sighting.hasDuplicates()
            || ways.isEmpty()
            || !ways.stream().allMatch(it -> isPlain(it, ways.get(0))))) {
      return Inference.Undecided.hidden(hiddenCells());
    }
    Optional<Impossible> illegal = illegalMove();
    if (ways.isEmpty() || (next == null && illegal.isPresent() && ways.get(0).unseen() > 0)) {
      return illegal.isPresent() ? illegal.get() : noWay();
    }
    if (ways.get(0).moves().isEmpty()) {
      return new Inference.Unchanged();
    }
    List<Explanation> rivals = withOtherWinner(ways.get(0));
    return rivals.isEmpty()
        ? new Inference.Found(ways, ways.get(0).moves().size() > 1 ? illegal.orElse(null) : null)
        : new Inference.Question(
            Message.of("doves.ask.last"), List.of(), List.of(movedLast(ways), movedLast(rivals)));
  }

  private List<Explanation> shortest() {
    List<Explanation> ways = List.of();
    for (int length = 0; length <= LONGEST && ways.isEmpty() && !search.gaveUp(); length++) {
      ways = ofLength(length);
    }
    return ways;
  }

  private List<Explanation> ofLength(int length) {
    List<Explanation> ways = new ArrayList<>();
    Side mover = game.toMove().orElse(Side.RED);
    Side last = length % 2 == 0 ? mover.other() : mover;
    if (!last.seat().equals(next)) {
      for (Position table : tables) {
        int unseen = length - search.fewest(table);
        if (unseen >= 0 && (length <= Inference.HORIZON || unseen <= LONG_GAP_UNSEEN)) {
          ways.addAll(search.run(table, length));
        }
      }
    }
    return ways.stream().limit(MOST_RANKED).toList();
  }

  /** When both bosses are enclosed, the result depends on who moved last. */
  private List<Explanation> withOtherWinner(Explanation way) {
    Position end = ((DovesGame) way.game()).position();
    List<Explanation> rivals = List.of();
    if (next != null && end.encloses(Side.RED) && end.encloses(Side.GREEN)) {
      int shortest = way.moves().size();
      int most = Math.max(Inference.HORIZON, shortest + 1);
      for (int length = shortest + 1; length <= most && rivals.isEmpty(); length += 2) {
        rivals = ofLength(length);
      }
    }
    return rivals.stream().filter(it -> !it.game().winners().equals(way.game().winners())).toList();
  }

  private static Inference.Answer movedLast(List<Explanation> ways) {
    Side side = ((DovesGame) ways.get(0).game()).lastAction().orElseThrow().dove().side();
    return new Inference.Answer(side.label(), side.seat(), null, new Inference.Found(ways, null));
  }

  /** Whether it needs nothing that an unread cell could explain as well: no return, no detour. */
  private static boolean isPlain(Explanation way, Explanation first) {
    return way.unseen() == 0
        && way.moves().stream().noneMatch(move -> move.startsWith("-"))
        && way.game().cells().equals(first.game().cells());
  }

  private boolean turnFits(DovesGame after) {
    return next == null || next.equals(after.turn().orElse(Observation.NOBODY));
  }

  /** The one move that would explain the table, if all such moves are illegal. */
  private Optional<Impossible> illegalMove() {
    List<Verdict> verdicts =
        tables.stream()
            .flatMap(table -> oneAction(table).stream())
            .sorted(
                Comparator.comparing(it -> !game.toMove().equals(Optional.of(it.dove().side()))))
            .map(action -> game.play(action.text()))
            .toList();
    return verdicts.isEmpty() || verdicts.stream().anyMatch(Verdict.Accepted.class::isInstance)
        ? Optional.empty()
        : Optional.of(refused(verdicts.get(0), true));
  }

  private Optional<Action> oneAction(Position table) {
    List<Dove> moved = PathSearch.moved(game.position(), table);
    return moved.size() == 1 ? Optional.of(direct(moved.get(0), table)) : Optional.empty();
  }

  private Action direct(Dove dove, Position table) {
    return PathSearch.action(dove, game.position().find(dove), table.find(dove));
  }

  private Inference noWay() {
    Position table = tables.get(0);
    List<Dove> moved = PathSearch.moved(game.position(), table);
    if (game.toMove().isEmpty() && !moved.isEmpty()) {
      return refused(game.play(direct(moved.get(0), table).text()), false);
    }
    for (Dove dove : moved) {
      if (table.find(dove).isEmpty() && !game.options().returns()) {
        Cell cell = game.position().find(dove).orElseThrow();
        Message message = Message.of("doves.returns-off.gone", dove.label());
        return new Impossible(
            new Refusal("returns-off", List.of(cell.name()), message), null, correction());
      }
    }
    boolean otherTurnFits =
        next != null && !new DovesInference(game, sighting, null).shortest().isEmpty();
    return otherTurnFits
        ? new Impossible(Observation.notNext(), null, correction())
        : Inference.Undecided.tooLong(correction());
  }

  private Impossible refused(Verdict verdict, boolean explainsAll) {
    Refusal refusal = ((Verdict.Refused) verdict).refusal();
    return new Impossible(refusal, explainsAll ? verdict.move().text() : null, correction());
  }

  private @Nullable String correction() {
    var layout = new Layout(sighting.certain());
    if (!layout.faults().isEmpty()) {
      return null;
    }
    Side toMove =
        Optional.ofNullable(next)
            .flatMap(Side::named)
            .or(() -> game.toMove().map(Side::other))
            .orElse(Side.RED);
    return new Entry.Corrected(layout.position(), toMove).move().text();
  }

  private List<String> hiddenCells() {
    return sighting.doubts().stream()
        .map(it -> it.cell().row() + "-" + it.cell().column())
        .toList();
  }
}
