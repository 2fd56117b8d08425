package nekohato.neko.view;

import nekohato.game.View;
import nekohato.neko.Cat;
import nekohato.neko.Cell;
import nekohato.neko.Layout;
import nekohato.neko.Piece;
import nekohato.neko.Seat;
import org.jspecify.annotations.Nullable;

/** One item of a correction, under the notation's word for it: the schema {@code NekoChange}. */
record NekoChange(
    String item,
    @Nullable String cell,
    @Nullable String seat,
    @Nullable String road,
    @Nullable String kind,
    @Nullable Boolean marked,
    @Nullable Integer count,
    @Nullable Integer redCats,
    @Nullable Integer yellowCans)
    implements View.Sparse {

  static NekoChange of(Layout.Item item) {
    if (item instanceof Layout.Put put) {
      if (put.piece() instanceof Piece.Base base) {
        return onCell("base", put.cell(), base.seat().toString(), null);
      }
      return put.piece() instanceof Piece.Sweet
          ? onCell("sweet", put.cell(), null, null)
          : onCell("road", put.cell(), null, put.piece().road().toString());
    }
    if (item instanceof Layout.Sit sit) {
      Cat cat = sit.cat();
      String cell = sit.cell().toString();
      return new NekoChange("cat", cell, null, null, cat.kind(), cat.red(), null, null, null);
    }
    if (item instanceof Layout.Clear clear) {
      return onCell("empty", clear.cell(), null, null);
    }
    if (item instanceof Layout.Caught it) {
      String seat = it.seat().toString();
      return new NekoChange(
          "caught", null, seat, null, null, null, it.cats(), it.red(), it.yellow());
    }
    if (item instanceof Layout.Hand hand) {
      return offBoard("hand", hand.seat(), hand.chips());
    }
    return item instanceof Layout.Deck deck
        ? offBoard("deck", null, deck.chips())
        : offBoard("turn", ((Layout.ToAct) item).seat(), null);
  }

  private static NekoChange onCell(
      String item, Cell cell, @Nullable String seat, @Nullable String road) {
    return new NekoChange(item, cell.toString(), seat, road, null, null, null, null, null);
  }

  private static NekoChange offBoard(String item, @Nullable Seat seat, @Nullable Integer count) {
    String who = seat == null ? null : seat.toString();
    return new NekoChange(item, null, who, null, null, null, count, null, null);
  }
}
