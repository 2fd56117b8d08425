package nekohato.web.archive;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.Semaphore;
import nekohato.game.Message;
import nekohato.game.Status;
import nekohato.table.Summary;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** Downloads of one game or of all, the backup, and the count of wins. */
public final class ArchiveRoutes implements Routes {
  private static final String FINISHED = Status.FINISHED.code();
  private static final int AT_ONCE = 3;

  private final Api api;

  /** Going through every game is long work, which must leave time for the tables in play. */
  private final Semaphore sweeps;

  private interface Work {
    void run() throws IOException;
  }

  /** What one export's route sends; {@code status} is null where games of any status will do. */
  private record Download(String name, String type, @Nullable String status) {}

  public ArchiveRoutes(Api api) {
    this(api, new Semaphore(AT_ONCE));
  }

  ArchiveRoutes(Api api, Semaphore sweeps) {
    this.api = api;
    this.sweeps = sweeps;
  }

  @Override
  public void register(RoutesConfig routes) {
    var results = new Download("results.csv", "text/csv; charset=utf-8", FINISHED);
    var plays = new Download("plays.bgsplay", "application/octet-stream", FINISHED);
    var records = new Download("records.zip", "application/zip", null);
    routes.get("/api/export/results.csv", context -> send(context, results, new ResultsCsv()));
    routes.get("/api/export/plays.bgsplay", context -> send(context, plays, new BgStats()));
    routes.get(
        "/api/export/records.zip",
        context -> send(context, records, new RecordsZip(api.tables(), Api.language(context))));
    routes.get("/api/export/backup", this::backup);
    routes.get(
        "/api/wins",
        context -> sweep(() -> context.json(Wins.of(History.of(api.tables(), FINISHED)))));
  }

  private void send(Context context, Download download, Export export) throws IOException {
    ZoneId zone = zone(context);
    String id = context.queryParam("id");
    if (id == null) {
      sweep(
          () -> {
            var games = History.of(api.tables(), download.status());
            Api.download(context, "nekohato-" + download.name(), download.type());
            export.write(games, zone, context.outputStream());
          });
      return;
    }
    Summary game = api.tables().get(id).now().summary();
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
          Path folder = Files.createTempDirectory("nekohato-backup");
          Path file = folder.resolve(name);
          try {
            api.tables().store().backup(file);
            Api.download(context, name, "application/vnd.sqlite3");
            context.res().setContentLengthLong(Files.size(file));
            Files.copy(file, context.outputStream());
          } finally {
            Files.deleteIfExists(file);
            Files.delete(folder);
          }
        });
  }

  private void sweep(Work work) throws IOException {
    if (!sweeps.tryAcquire()) {
      throw new ApiException(429, "busy", Message.of("archive.busy"));
    }
    try {
      work.run();
    } finally {
      sweeps.release();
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
