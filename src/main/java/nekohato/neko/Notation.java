package nekohato.neko;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nekohato.game.Message;
import nekohato.game.Roll;
import nekohato.game.UnreadableException;

/** Reads one move. Whether it is legal is not asked here. */
final class Notation {
  private static final Pattern CORRECT = Pattern.compile("(?is)\\s*+correct(\\s.*)?");

  private Notation() {}

  static Entry read(String text, boolean counted) {
    Matcher correction = CORRECT.matcher(text);
    if (correction.matches()) {
      return new Entry.Corrected(Layout.read(correction.replaceFirst("$1")));
    }
    var words = new WordReader(text);
    return words.end(entry(words, counted));
  }

  private static Entry entry(WordReader words, boolean counted) {
    if (words.take("roll")) {
      return new Entry.Thrown(roll(words.pair()));
    }
    if (words.take("leave")) {
      return new Entry.Leave(words.seat());
    }
    if (words.take("end")) {
      return new Entry.End(counted);
    }
    if (words.take("finished")) {
      return new Entry.Finished();
    }
    if (words.take("still")) {
      words.require("holding");
      return new Entry.StillHolding();
    }
    if (words.take("deck")) {
      words.require("empty");
      Seat drewLast = words.hasMore() ? words.seat() : null;
      return new Entry.DeckEmpty(drewLast, words.hasMore() ? words.number() : null);
    }
    if (words.take("yellow")) {
      return new Entry.Yellow(words.seat(), words.number());
    }
    boolean allowed = words.take("allow");
    return new Entry.Turn(words.seat(allowed ? "seat" : "move"), action(words), allowed);
  }

  private static Roll roll(int[] faces) {
    for (int face : faces) {
      if (!Roll.isFace(face)) {
        throw new UnreadableException(Message.of("neko.unreadable.face", face));
      }
    }
    return new Roll(faces[0], faces[1]);
  }

  private static Action action(WordReader words) {
    if (words.take("trade")) {
      return new Action.Trade(words.seat());
    }
    if (words.take("discard")) {
      return discard(words);
    }
    return switch (words.chipType("action")) {
      case ROAD -> new Action.PlayRoad(words.cell(), words.road());
      case CAT -> new Action.PlayCat(words.cell(), words.cat());
      case CAN -> new Action.PlayCan(words.cell(), words.kind(), words.take("yellow"));
      case GOD -> new Action.PlayGod(words.seat(), words.seat());
      case WIZARD -> new Action.PlayWizard(words.cell(), words.road());
    };
  }

  /** A cat's kind and a chip's marks may be written, though they decide nothing in a discard. */
  private static Action discard(WordReader words) {
    ChipType type = words.chipType("chip");
    String detail = "";
    if (type == ChipType.ROAD) {
      detail = words.road().toString();
    } else if (type == ChipType.CAN) {
      detail = words.kind();
      words.take("yellow");
    } else if (type == ChipType.CAT && words.hasMore()) {
      words.cat();
    }
    return new Action.Discard(type, detail);
  }
}
