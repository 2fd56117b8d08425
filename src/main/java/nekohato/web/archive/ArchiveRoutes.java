package nekohato.web.archive;

import static nekohato.table.TableException.Reason.UNKNOWN_TABLE;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Iterator;
import java.util.List;
import nekohato.game.Message;
import nekohato.game.Status;
import nekohato.table.Summary;
import nekohato.table.TableException;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Query;
import nekohato.web.http.Routes;
import nekohato.work.BusyException;
import nekohato.work.Lane;
import org.jspecify.annotations.Nullable;

/** Downloads of one game or of all, the backup, and the count of wins. */
public final class ArchiveRoutes implements Routes {
  private static final String FINISHED = Status.FINISHED.code();

  private final Api api;

  private interface Sweep {
    void run() throws IOException;
  }

  /** What one export's route sends; {@code status} is null where games of any status will do. */
  private record Download(String name, String type, @Nullable String status) {}

  public ArchiveRoutes(Api api) {
    this.api = api;
  }

  @Override
  public void register(RoutesConfig routes) {
    var results = new Download("results.csv", "text/csv; charset=utf-8", FINISHED);
    var plays = new Download("plays.bgsplay", "application/octet-stream", FINISHED);
    var records = new Download("records.zip", "application/zip", null);
    routes.get("/api/export/results.csv", context -> send(context, results, new ResultsCsv()));
    routes.get(
        "/api/export/plays.bgsplay",
        context -> send(context, plays, new BgStats(api.tables().people())));
    routes.get(
        "/api/export/records.zip",
        context -> send(context, records, new RecordsZip(api.tables(), Api.language(context))));
    routes.get("/api/export/backup", this::backup);
    routes.get(
        "/api/wins", context -> sweep(() -> context.json(Wins.of(games(context, FINISHED)))));
  }

  private void send(Context context, Download download, Export export) throws IOException {
    ZoneId zone = zone(context);
    String id = context.queryParam("id");
    if (id == null) {
      sweep(
          () -> {
            var games = games(context, download.status());
            Api.download(context, "nekohato-" + download.name(), download.type());
            export.write(games, zone, context.outputStream());
          });
      return;
    }
    Summary game = api.tables().summary(id).orElseThrow(() -> new TableException(UNKNOWN_TABLE));
    if (download.status() != null && !download.status().equals(game.status())) {
      throw new ApiException(409, "not-finished", Message.of("archive.not-finished"));
    }
    Api.download(context, game.game() + "-" + id + "-" + download.name(), download.type());
    export.write(List.of(game).iterator(), zone, context.outputStream());
  }

  /** Behind the PIN, since a backup holds every table's tokens. */
  private void backup(Context context) throws IOException {
    api.requireHost(context);
    String name = "nekohato-backup-" + LocalDate.now(zone(context)) + ".db";
    sweep(
        () -> {
          try (FileChannel backup = api.tables().store().backup()) {
            Api.download(context, name, "application/vnd.sqlite3");
            context.res().setContentLengthLong(backup.size());
            Channels.newInputStream(backup).transferTo(context.outputStream());
          }
        });
  }

  private Iterator<Summary> games(Context context, @Nullable String status) {
    return api.tables().all(Query.history(context).withStatus(status));
  }

  /** Going through every game is long work, which must leave time for the tables in play. */
  private void sweep(Sweep sweep) throws IOException {
    try {
      api.work()
          .run(
              Lane.EXPORT,
              0,
              deadline -> {
                sweep.run();
                return true;
              });
    } catch (BusyException full) {
      throw new ApiException(429, "busy", Message.of("archive.busy"));
    }
  }

  private static ZoneId zone(Context context) {
    String name = context.queryParam("zone");
    try {
      return name == null || name.isEmpty() ? ZoneId.systemDefault() : ZoneId.of(name);
    } catch (DateTimeException unknown) {
      throw ApiException.badField("zone");
    }
  }
}
