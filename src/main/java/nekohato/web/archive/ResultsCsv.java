package nekohato.web.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.ZoneId;
import java.util.Iterator;
import java.util.Objects;
import nekohato.table.PersonLookup.Person;
import nekohato.table.Summary;
import nekohato.web.http.Csv;

/** Results for a spreadsheet: a row for each player of each game. */
final class ResultsCsv implements Export {
  /** Without the byte order mark, Excel garbles Japanese and Korean names. */
  private static final String HEADER =
      "\uFEFFtable,game,started,minutes,moves,seat,name,score,winner,left,person_id,person\r\n";

  @Override
  public void write(Iterator<Summary> games, ZoneId zone, OutputStream out) throws IOException {
    Writer csv = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    csv.write(HEADER);
    while (games.hasNext()) {
      Summary game = games.next();
      for (Summary.Player player : game.players()) {
        csv.append(row(game, player, zone)).append("\r\n");
      }
    }
    csv.flush();
  }

  private static String row(Summary game, Summary.Player player, ZoneId zone) {
    Person person = player.person();
    return String.join(
        ",",
        game.id(),
        game.game(),
        Export.started(game, zone),
        String.valueOf(Export.minutes(game)),
        String.valueOf(game.moveCount()),
        player.seat(),
        Csv.text(player.name()),
        Objects.toString(player.score(), ""),
        player.winner() ? "1" : "0",
        player.left() ? "1" : "0",
        person == null ? "" : person.id(),
        person == null ? "" : Csv.text(person.name()));
  }
}
