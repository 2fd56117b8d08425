package nekohato.neko.view;

import java.util.List;
import nekohato.game.View;
import nekohato.neko.Action;
import nekohato.neko.ChipType;
import nekohato.neko.Entry;
import nekohato.neko.Layout;
import nekohato.neko.Seat;
import org.jspecify.annotations.Nullable;

/** A line of a record in parts: the schema {@code MoveParts}. */
record NekoMove(
    String type,
    @Nullable String seat,
    @Nullable Boolean allowed,
    @Nullable String cell,
    @Nullable String road,
    @Nullable String kind,
    @Nullable Boolean marked,
    @Nullable String chip,
    @Nullable List<String> seats,
    @Nullable List<Integer> faces,
    @Nullable Integer count,
    @Nullable List<NekoChange> changes)
    implements View.Sparse {
  private static final int MOST_CHANGES = 12;

  /** An action's parts beyond its type and its cell. */
  record Details(
      @Nullable String road,
      @Nullable String kind,
      @Nullable Boolean marked,
      @Nullable String chip,
      @Nullable List<String> seats)
      implements View.Sparse {
    static Details of(Action action) {
      if (action instanceof Action.PlayRoad play) {
        return new Details(play.road().toString(), null, null, null, null);
      }
      if (action instanceof Action.PlayWizard play) {
        return new Details(play.road().toString(), null, null, null, null);
      }
      if (action instanceof Action.PlayCat play) {
        return new Details(null, play.cat().kind(), play.cat().red(), null, null);
      }
      if (action instanceof Action.PlayCan play) {
        return new Details(null, play.kind(), play.yellow(), null, null);
      }
      if (action instanceof Action.Discard discard) {
        String road = discard.type() == ChipType.ROAD ? discard.detail() : null;
        String kind = discard.type() == ChipType.CAN ? discard.detail() : null;
        return new Details(road, kind, null, discard.type().toString(), null);
      }
      List<Seat> seats =
          action instanceof Action.PlayGod god
              ? List.of(god.first(), god.second())
              : List.of(((Action.Trade) action).partner());
      return new Details(null, null, null, null, NekoView.texts(seats));
    }
  }

  static NekoMove of(Entry entry) {
    if (entry instanceof Entry.Turn turn) {
      Action action = turn.action();
      Details details = Details.of(action);
      return new NekoMove(
          type(action),
          turn.seat().toString(),
          turn.allowed() ? Boolean.TRUE : null,
          cell(action),
          details.road(),
          details.kind(),
          details.marked(),
          details.chip(),
          details.seats(),
          null,
          null,
          null);
    }
    if (entry instanceof Entry.Thrown thrown) {
      List<Integer> faces = List.of(thrown.roll().first(), thrown.roll().second());
      return new NekoMove(
          "roll", null, null, null, null, null, null, null, null, faces, null, null);
    }
    if (entry instanceof Entry.Corrected corrected) {
      List<Layout.Item> items = corrected.layout().items();
      List<NekoChange> first = items.stream().limit(MOST_CHANGES).map(NekoChange::of).toList();
      return new NekoMove(
          "correct", null, null, null, null, null, null, null, null, null, items.size(), first);
    }
    if (entry instanceof Entry.Leave leave) {
      return said("leave", leave.seat(), null);
    }
    if (entry instanceof Entry.DeckEmpty claim) {
      return said("deck-empty", claim.drewLast(), claim.holds());
    }
    if (entry instanceof Entry.Yellow claim) {
      return said("yellow", claim.seat(), claim.cans());
    }
    return said(entry.move().text().replace(' ', '-'), null, null);
  }

  static String type(Action action) {
    if (action instanceof Action.PlayRoad) {
      return "road";
    }
    if (action instanceof Action.PlayCat) {
      return "cat";
    }
    if (action instanceof Action.PlayCan) {
      return "can";
    }
    if (action instanceof Action.PlayWizard) {
      return "wizard";
    }
    if (action instanceof Action.PlayGod) {
      return "god";
    }
    return action instanceof Action.Trade ? "trade" : "discard";
  }

  static @Nullable String cell(Action action) {
    return action instanceof Action.OnCell onCell ? onCell.cell().toString() : null;
  }

  private static NekoMove said(String type, @Nullable Seat seat, @Nullable Integer count) {
    String who = seat == null ? null : seat.toString();
    return new NekoMove(type, who, null, null, null, null, null, null, null, null, count, null);
  }
}
