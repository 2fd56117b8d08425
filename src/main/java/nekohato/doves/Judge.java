package nekohato.doves;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nekohato.game.Message;
import nekohato.game.Refusal;
import org.jspecify.annotations.Nullable;

/** Decides whether a move is legal, checking in the order of the rule sheet. */
record Judge(Position position, boolean returns) {
  /** The first rule that a line breaks. Nobody is to move before the roll, or after the end. */
  Optional<Refusal> refusal(Entry entry, @Nullable Side toMove, boolean over) {
    if (over && !(entry instanceof Entry.Corrected)) {
      return untimely("game-over", Message.of("doves.game-over"));
    }
    if (entry instanceof Entry.Thrown && toMove != null) {
      return untimely("wrong-phase", Message.of("doves.no-roll-needed"));
    }
    if (entry instanceof Entry.Allowed allowed) {
      return refusalToAllow(allowed.action());
    }
    if (!(entry instanceof Entry.Turn turn)) {
      return Optional.empty();
    }
    if (toMove == null) {
      return untimely("wrong-phase", Message.of("doves.roll-needed"));
    }
    return turn.action().dove().side() == toMove
        ? refusal(turn.action())
        : untimely("not-your-turn", Message.of("doves.not-your-turn", toMove.label()));
  }

  /** The first rule that the action breaks. Whose turn it is does not matter here. */
  Optional<Refusal> refusal(Action action) {
    if (action instanceof Action.Return && !returns) {
      return refuse("returns-off", action, List.of());
    }
    return impossible(action).or(() -> forbidden(action)).or(() -> unsound(action));
  }

  /** What not even a referee can allow: it cannot be done, or no game could go on from it. */
  private Optional<Refusal> refusalToAllow(Action action) {
    return impossible(action).or(() -> unsound(action).map(Judge::cannotStand));
  }

  Stream<Action> legalActions(Side side) {
    List<Cell> cells = position.field().cellsInReach();
    cells.removeIf(cell -> position.at(cell).isPresent() || !position.touchesAny(cell));
    return Dove.ALL.stream()
        .filter(dove -> dove.side() == side)
        .flatMap(dove -> candidates(dove, cells))
        .filter(action -> refusal(action).isEmpty());
  }

  private Stream<Action> candidates(Dove dove, List<Cell> cells) {
    Optional<Cell> from = position.find(dove);
    if (from.isEmpty()) {
      return cells.stream().map(cell -> new Action.Put(dove, cell));
    }
    return Stream.concat(
        cells.stream()
            .filter(cell -> dove.breed().steps(from.get(), cell))
            .map(cell -> new Action.Step(dove, cell)),
        Stream.of(new Action.Return(dove)));
  }

  private Optional<Refusal> impossible(Action action) {
    Dove dove = action.dove();
    Optional<Cell> from = position.find(dove);
    if (action instanceof Action.Return && dove.breed() == Breed.BOSS) {
      return refuse("boss-stays", action, List.of());
    }
    if (action instanceof Action.Put && from.isPresent()) {
      return refuse("not-in-hand", action, List.of(from.get()), dove.label());
    }
    if (!(action instanceof Action.Put) && from.isEmpty()) {
      return refuse("not-on-table", action, List.of(), dove.label());
    }
    return action
        .target()
        .flatMap(position::at)
        .flatMap(occupant -> refuse("occupied", action, List.of(), occupant.label()));
  }

  private Optional<Refusal> forbidden(Action action) {
    if (action instanceof Action.Put put) {
      return forbiddenPut(put);
    }
    return action instanceof Action.Step step ? forbiddenStep(step) : Optional.empty();
  }

  private Optional<Refusal> forbiddenPut(Action.Put put) {
    Side side = put.dove().side();
    if (position.doves().stream()
        .noneMatch(placed -> placed.dove().side() == side && placed.cell().touches(put.cell()))) {
      return refuse("not-touching-own", put, List.of(), side.label());
    }
    Cell otherBoss = position.boss(side.other());
    if (otherBoss.sides().contains(put.cell())) {
      Message boss = side.other().boss().label();
      return refuse("beside-boss", put, List.of(otherBoss), boss);
    }
    return Optional.empty();
  }

  private Optional<Refusal> forbiddenStep(Action.Step step) {
    Breed breed = step.dove().breed();
    Cell from = position.find(step.dove()).orElseThrow();
    if (!breed.steps(from, step.cell())) {
      Message dove = step.dove().label();
      return refuse("wrong-step", step, List.of(from), dove, breed.howItMoves());
    }
    if (breed == Breed.TOTSU) {
      for (Cell cell : from.between(step.cell())) {
        Optional<Dove> blocker = position.at(cell);
        if (blocker.isPresent()) {
          return refuse("path-blocked", step, List.of(cell), blocker.get().label());
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Refusal> unsound(Action action) {
    Position after = position.after(action);
    Field field = after.field();
    if (!field.fits()) {
      List<Cell> edges = cells(field.outermost(after.doves()));
      return refuse("too-wide", action, edges, field.rows(), field.columns());
    }
    List<PlacedDove> lonely = after.isolated();
    if (!lonely.isEmpty()) {
      return refuse("isolated", action, cells(lonely), lonely.get(0).dove().label());
    }
    return Optional.empty();
  }

  private Optional<Refusal> refuse(
      String code, Action action, List<Cell> causes, Object... arguments) {
    List<Cell> cells = new ArrayList<>(causes);
    action.target().or(() -> position.find(action.dove())).ifPresent(own -> cells.add(0, own));
    List<String> names = cells.stream().map(Cell::name).distinct().toList();
    return Optional.of(new Refusal(code, names, Message.of("doves." + code, arguments)));
  }

  private static Optional<Refusal> untimely(String code, Message message) {
    return Optional.of(new Refusal(code, List.of(), message));
  }

  private static Refusal cannotStand(Refusal refusal) {
    Message message = Message.of("doves.cannot-stand", refusal.message());
    return new Refusal(refusal.code(), refusal.cells(), message);
  }

  private static List<Cell> cells(List<PlacedDove> doves) {
    return doves.stream().map(PlacedDove::cell).toList();
  }
}
