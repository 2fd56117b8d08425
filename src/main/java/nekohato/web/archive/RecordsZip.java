package nekohato.web.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import nekohato.game.Message;
import nekohato.store.StoreException;
import nekohato.table.Summary;
import nekohato.table.TableException;
import nekohato.table.Tables;
import nekohato.text.Language;

/** Each game's record, in a zip file. Games that cannot be read are listed, and stop no other. */
record RecordsZip(Tables tables, Language language) implements Export {
  static final String UNREADABLE = "unreadable.txt";

  @Override
  public void write(Iterator<Summary> games, ZoneId zone, OutputStream out) throws IOException {
    List<String> unreadable = new ArrayList<>();
    var zip = new ZipOutputStream(out, UTF_8);
    while (games.hasNext()) {
      Summary game = games.next();
      LocalDate day = LocalDate.ofInstant(Instant.ofEpochMilli(game.startedAt()), zone);
      try {
        String record = tables.record(game.id());
        add(zip, day + "-" + game.game() + "-" + game.id() + ".txt", record);
      } catch (TableException | StoreException lost) {
        unreadable.add(game.id());
      }
    }
    if (!unreadable.isEmpty()) {
      String note = language.say(Message.of("archive.unreadable-games"));
      add(zip, UNREADABLE, note + "\n" + String.join("\n", unreadable) + "\n");
    }
    // Not on a failure: a zip with no ending shows that the download is incomplete.
    zip.close();
  }

  private static void add(ZipOutputStream zip, String name, String text) throws IOException {
    zip.putNextEntry(new ZipEntry(name));
    zip.write(text.getBytes(UTF_8));
    zip.closeEntry();
  }
}
