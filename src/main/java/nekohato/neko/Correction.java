package nekohato.neko;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nekohato.game.Message;
import nekohato.game.Refusal;
import nekohato.game.UnreadableException;

/** Applies a {@link Layout} to a game, or names each thing that would be wrong with the result. */
final class Correction {
  private static final int MOST_FAULTS = 20;

  private final State before;
  private final StateBuilder next;
  private final Set<Refusal> faults = new LinkedHashSet<>();

  private Correction(State before, Layout layout) {
    this.before = before;
    this.next = new StateBuilder(before);
    layout.items().forEach(this::apply);
  }

  /** For the {@code position} header: unless it says otherwise, the deck is what remains. */
  static State start(State bare, Layout layout) {
    var correction = new Correction(bare, layout);
    StateBuilder next = correction.next;
    if (!layout.has(Layout.Deck.class)) {
      int used = next.options.discarded() + correction.inHands() + correction.onTable();
      next.deck = Math.max(0, next.options.chips() - used);
    }
    return correction.checked(layout).build(null);
  }

  static StateBuilder patch(State state, Layout layout) {
    var correction = new Correction(state, layout);
    Board after = correction.next.board;
    for (int index = 0; index < after.size(); index++) {
      if (!Objects.equals(state.board().at(index), after.at(index))) {
        correction.next.touched.add(after.cell(index));
      }
    }
    return correction.checked(layout);
  }

  private void apply(Layout.Item item) {
    if (item instanceof Layout.Put put && onBoard(put.cell())) {
      put(put.cell(), put.piece());
    } else if (item instanceof Layout.Sit sit && onBoard(sit.cell())) {
      sit(sit.cell(), sit.cat());
    } else if (item instanceof Layout.Clear clear && onBoard(clear.cell())) {
      next.board = next.board.without(clear.cell());
    } else if (item instanceof Layout.Caught caught && seated(caught.seat())) {
      next.change(caught.seat(), it -> it.withCatch(caught.cats(), caught.red(), caught.yellow()));
    } else if (item instanceof Layout.Hand hand && seated(hand.seat())) {
      next.change(hand.seat(), player -> player.holding(hand.chips()));
    } else if (item instanceof Layout.Deck deck) {
      next.deck = deck.chips();
      next.counted = true;
    } else if (item instanceof Layout.ToAct toAct && seated(toAct.seat())) {
      next.turn = toAct.seat();
    }
  }

  private void put(Cell cell, Piece piece) {
    if (piece instanceof Piece.Base base) {
      if (!seated(base.seat())) {
        return;
      }
      next.board = next.board.base(base.seat()).map(next.board::without).orElse(next.board);
    }
    next.board = next.board.with(cell, piece);
  }

  private void sit(Cell cell, Cat cat) {
    if (next.board.at(cell) instanceof Piece.RoadChip) {
      next.board = next.board.withCat(cell, cat);
    } else {
      faults.add(Refusals.on(cell, "not-a-road.position"));
    }
  }

  private boolean onBoard(Cell cell) {
    if (!next.board.contains(cell)) {
      faults.add(Refusals.offBoard(cell, next.board));
    }
    return next.board.contains(cell);
  }

  private boolean seated(Seat seat) {
    if (!before.seats(seat)) {
      faults.add(Refusals.noSuchPlayer(seat, next.players.size()));
    }
    return before.seats(seat);
  }

  private StateBuilder checked(Layout layout) {
    if (next.board.sweetCount() == 0) {
      faults.add(Refusals.of("no-sweets"));
    }
    next.players.forEach(this::checkPlayer);
    checkBox();
    // Hands and a deck that the layout does not give may be miscounted, so they are left out.
    boolean given = layout.has(Layout.Hand.class) || layout.has(Layout.Deck.class);
    int chips = onTable() + (given && next.counted ? inHands() + next.deck : 0);
    if (chips > next.options.chips()) {
      faults.add(Refusals.of("too-many-chips", chips, next.options.chips()));
    }
    if (!faults.isEmpty()) {
      List<Refusal> named = faults.stream().limit(MOST_FAULTS).toList();
      throw new UnreadableException(
          Message.of("neko.unsound", named.stream().map(Refusal::message).toList()), named);
    }
    next.resumeFrom(next.turn);
    return next;
  }

  private void checkPlayer(Player player) {
    if (next.board.base(player.seat()).isEmpty()) {
      faults.add(Refusals.of("no-base", player.seat()));
    }
    if (Math.max(player.redCats(), player.yellowCans()) > player.cats()) {
      faults.add(Refusals.of("too-many-marks", player.seat(), player.cats()));
    }
    if (player.left() && player.hand() > 0) {
      faults.add(Refusals.of("has-left", player.seat()));
    }
  }

  /** Only what the position adds is held to the box: the rest may have been let stand. */
  private void checkBox() {
    List<Chip> earlier = before.board().chips();
    next.board.chips().stream()
        .collect(groupingBy(chip -> chip, LinkedHashMap::new, counting()))
        .forEach(
            (chip, count) -> {
              int held = next.options.box().inventory().count(chip);
              if (count <= Collections.frequency(earlier, chip)) {
                return;
              }
              if (next.options.without().contains(chip.type())) {
                faults.add(Refusals.of("chip-removed", chip.type().label()));
              } else if (count > held) {
                faults.add(Refusals.of("not-in-box.position", chip.label(), count, held));
              }
            });
  }

  private int inHands() {
    return next.players.stream().mapToInt(Player::hand).sum();
  }

  /** Each catch took a cat and a can. */
  private int onTable() {
    return next.board.chips().size() + 2 * next.players.stream().mapToInt(Player::cats).sum();
  }
}
