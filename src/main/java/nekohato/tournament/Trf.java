package nekohato.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import nekohato.tournament.RoundResult.Kind;

/**
 * An event as FIDE's Tournament Report File, TRF16, holds it.
 *
 * @param attendance everybody but those whose next round is filled in already
 * @param warnings what was read past, but may be a mistake
 */
public record Trf(Crosstable crosstable, Attendance attendance, List<Message> warnings) {
  static final int NAME_WIDTH = 33;

  /** Throws an {@link UnreadableException} that has the line and the cause. */
  public static Trf read(byte[] file) {
    return TrfReader.read(file);
  }

  public static String write(Crosstable table) {
    var ranks = new HashMap<Integer, Integer>();
    Standings.of(table).forEach(line -> ranks.put(line.number(), ranks.size() + 1));
    var lines = new ArrayList<String>();
    lines.add("012 " + Excerpt.printable(table.title()));
    lines.add("062 " + table.cards().size());
    lines.add("092 Individual: " + (table.roundRobin() ? "Round-Robin" : "Swiss-System"));
    lines.add("XXR " + Math.max(table.length(), table.roundsPaired()));
    table
        .cardsSoFar()
        .values()
        .forEach(card -> lines.add(line(card, ranks.getOrDefault(card.number(), 0))));
    return String.join("\r\n", lines) + "\r\n";
  }

  private static String line(Card card, int rank) {
    int[] name = (Excerpt.printable(card.name()) + " ".repeat(NAME_WIDTH)).codePoints().toArray();
    var line =
        new StringBuilder(
            String.format(
                Locale.ROOT,
                "001 %4d      %s%33s%4.1f %4d",
                card.number(),
                new String(name, 0, NAME_WIDTH),
                "",
                card.points(),
                rank));
    for (RoundResult round : card.rounds()) {
      Kind kind = round.kind();
      line.append(
              round.opponent() == 0
                  ? "  0000 - "
                  : String.format(
                      Locale.ROOT, "  %4d %s ", round.opponent(), round.first() ? "w" : "b"))
          .append(kind.code());
    }
    return line.toString();
  }
}
