package nekohato.neko;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Lists the actions that are open to a player. Searches call it often, so it uses plain loops. */
final class LegalActions {
  private record Laid(int index, Cell cell, Piece.RoadChip chip) {}

  private final State state;
  private final Board board;
  private final Seat seat;
  private final Reach reach;
  private final List<String> kinds;
  private final List<Laid> laid = new ArrayList<>(32);
  private final List<Cell> openEnds = new ArrayList<>();
  private final Map<Chip, Boolean> available = new HashMap<>();

  LegalActions(State state, Seat seat, List<String> kinds) {
    this.state = state;
    this.board = state.board();
    this.seat = seat;
    this.reach = state.reach(seat);
    this.kinds = kinds;
    for (int index = 0; index < board.size(); index++) {
      Piece piece = board.at(index);
      if (piece instanceof Piece.RoadChip chip) {
        laid.add(new Laid(index, board.cell(index), chip));
      } else if (piece == null && reach.joins(index, Road.CROSSROADS)) {
        openEnds.add(board.cell(index));
      }
    }
  }

  /** The box's kinds of cat, or else the usual ones and some of those that have been seen. */
  static List<String> kinds(State state) {
    Inventory inventory = state.options().box().inventory();
    if (inventory.limitsKinds()) {
      return inventory.kinds();
    }
    Set<String> seen = new TreeSet<>(state.spent().kinds());
    for (int index = 0; index < state.board().size() && seen.size() < Spent.MOST_KINDS; index++) {
      Cat cat = state.board().at(index) instanceof Piece.RoadChip chip ? chip.cat() : null;
      if (cat != null && !Cat.USUAL_KINDS.contains(cat.kind())) {
        seen.add(cat.kind());
      }
    }
    if (seen.isEmpty() && inventory.counts().isEmpty()) {
      return Cat.USUAL_KINDS;
    }
    Set<String> kinds = new LinkedHashSet<>(inventory.kinds());
    kinds.addAll(Cat.USUAL_KINDS);
    kinds.addAll(seen);
    return List.copyOf(kinds);
  }

  List<Action> all() {
    List<Action> actions = new ArrayList<>(128);
    roads(actions, Road.ALL);
    cats(actions);
    cans(actions);
    wizards(actions);
    gods(actions);
    if (state.mayTrade(seat)) {
      trades(actions);
    }
    if (state.mayHoldLastChip(seat)) {
      discards(actions);
    }
    if (state.options().limitsChips()) {
      actions.removeIf(action -> !hasChipFor(action));
    }
    return actions;
  }

  /** The ways in which a shown last chip could be played instead. */
  List<Action> uses(Action.Discard discard) {
    List<Action> uses = new ArrayList<>();
    switch (discard.type()) {
      case ROAD -> {
        Road shape = Road.of(discard.detail()).shape();
        roads(uses, Road.ALL.stream().filter(road -> road.shape().equals(shape)).toList());
      }
      case CAT -> cats(uses);
      case CAN -> {
        cans(uses);
        uses.removeIf(can -> !((Action.PlayCan) can).kind().equals(discard.detail()));
      }
      case GOD -> gods(uses);
      case WIZARD -> wizards(uses);
    }
    return uses;
  }

  private boolean hasChipFor(Action action) {
    List<Chip> chips = Chip.shownBy(action, state.options().box().inventory());
    return chips.isEmpty()
        || chips.stream().anyMatch(chip -> available.computeIfAbsent(chip, this::isAvailable));
  }

  private boolean isAvailable(Chip chip) {
    return !state.options().without().contains(chip.type()) && state.hasAnother(chip);
  }

  private void roads(List<Action> into, List<Road> roads) {
    for (Cell cell : openEnds) {
      int index = board.index(cell);
      for (Road road : roads) {
        if (reach.joins(index, road)) {
          into.add(new Action.PlayRoad(cell, road));
        }
      }
    }
  }

  private void cats(List<Action> into) {
    Cat[] cats = new Cat[2 * kinds.size()];
    Arrays.setAll(cats, at -> new Cat(kinds.get(at / 2), at % 2 == 1));
    for (Laid road : laid) {
      if (reach.contains(road.index())) {
        for (Cat cat : cats) {
          into.add(new Action.PlayCat(road.cell(), cat));
        }
      }
    }
  }

  private void cans(List<Action> into) {
    for (Laid road : laid) {
      Cat cat = road.chip().cat();
      if (cat != null && reach.joins(road.index(), road.chip().road())) {
        into.add(new Action.PlayCan(road.cell(), cat.kind(), false));
        into.add(new Action.PlayCan(road.cell(), cat.kind(), true));
      }
    }
  }

  private void wizards(List<Action> into) {
    for (Laid road : laid) {
      List<Road> turns = road.chip().road().turns();
      for (int at = 0; at < turns.size(); at++) {
        into.add(new Action.PlayWizard(road.cell(), turns.get(at)));
      }
    }
  }

  private void gods(List<Action> into) {
    for (Player first : state.players()) {
      for (Player second : state.players()) {
        if (first.seat().number() != second.seat().number()) {
          into.add(new Action.PlayGod(first.seat(), second.seat()));
        }
      }
    }
  }

  private void trades(List<Action> into) {
    for (Player other : state.players()) {
      if (other.hand() > 0 && !other.seat().equals(seat)) {
        into.add(new Action.Trade(other.seat()));
      }
    }
  }

  private void discards(List<Action> into) {
    // A road can be turned to face any open end, so one shape is playable exactly when all are.
    if (openEnds.isEmpty()) {
      Road.ALL.forEach(road -> into.add(new Action.Discard(ChipType.ROAD, road.toString())));
    }
    List<Action.Discard> others = new ArrayList<>();
    kinds.forEach(kind -> others.add(new Action.Discard(ChipType.CAN, kind)));
    for (ChipType type : List.of(ChipType.CAT, ChipType.GOD, ChipType.WIZARD)) {
      others.add(new Action.Discard(type, ""));
    }
    others.stream().filter(this::mayDiscard).forEach(into::add);
  }

  private boolean mayDiscard(Action.Discard discard) {
    return !state.options().compels(discard.type()) || uses(discard).isEmpty();
  }
}
