package nekohato.neko;

import java.util.List;
import nekohato.game.Message;

/**
 * A hand chip, as far as the box tells one from another.
 *
 * @param variety a road's shape, or the kind of a cat or a can; otherwise empty
 * @param marked with a red frame, or yellow corners
 */
record Chip(ChipType type, String variety, boolean marked) {
  static final Chip GOD = new Chip(ChipType.GOD, "", false);
  static final Chip WIZARD = new Chip(ChipType.WIZARD, "", false);

  static Chip road(Road road) {
    return new Chip(ChipType.ROAD, road.shape().toString(), false);
  }

  static Chip cat(Cat cat) {
    return new Chip(ChipType.CAT, cat.kind(), cat.red());
  }

  static Chip can(String kind, boolean yellow) {
    return new Chip(ChipType.CAN, kind, yellow);
  }

  /** The chips that an action may be showing: one, unless it does not tell them apart. */
  static List<Chip> shownBy(Action action, Inventory inventory) {
    if (action instanceof Action.PlayRoad play) {
      return List.of(road(play.road()));
    }
    if (action instanceof Action.PlayCat play) {
      return List.of(cat(play.cat()));
    }
    if (action instanceof Action.PlayCan play) {
      return List.of(can(play.kind(), play.yellow()));
    }
    if (action instanceof Action.Discard discard) {
      return switch (discard.type()) {
        case ROAD -> List.of(road(Road.of(discard.detail())));
        case CAT -> inventory.cats();
        case CAN -> List.of(can(discard.detail(), false), can(discard.detail(), true));
        case GOD -> List.of(GOD);
        case WIZARD -> List.of(WIZARD);
      };
    }
    if (action instanceof Action.Trade) {
      return List.of();
    }
    return List.of(action instanceof Action.PlayGod ? GOD : WIZARD);
  }

  boolean hasKind() {
    return type != ChipType.ROAD && !variety.isEmpty();
  }

  /** What follows the cell in a move, such as {@code black red}. */
  String details() {
    return !marked ? variety : variety + (type == ChipType.CAT ? " red" : " yellow");
  }

  Message label() {
    if (variety.isEmpty()) {
      return type.label();
    }
    Message detail = hasKind() ? Cat.label(variety) : Road.of(variety).label();
    return Message.of(
        marked ? "neko.chip.marked-" + type : "neko.chip.detailed", type.label(), detail);
  }
}
