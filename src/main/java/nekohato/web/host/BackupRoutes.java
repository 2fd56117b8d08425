package nekohato.web.host;

import static nekohato.web.host.Requests.forHost;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import nekohato.host.HostException;
import nekohato.store.BackupContents;
import nekohato.store.Backups;
import nekohato.store.Store;
import nekohato.store.StoreException;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** Restoring a backup, after a look at what it holds. */
public final class BackupRoutes implements Routes {
  private static final String PATH = "/api/host/backups";
  private static final String WAY_BACK = "way-back";

  /** The upload, the copy that a restore makes of it, and room for play to go on. */
  private static final int ROOM_FACTOR = 3;

  private final Api api;
  private final Store store;
  private final Runnable reopen;
  private final AtomicReference<@Nullable Path> upload = new AtomicReference<>();
  private final AtomicBoolean restoring = new AtomicBoolean();

  record Stored(int games, boolean wayBack, List<Automatic> automatic) {}

  record Automatic(String name, long madeAt) {}

  record Preview(String name, int games, int finished, long firstStartedAt, long lastStartedAt) {}

  /** {@code reopen} returns at once, and then closes the service and opens it again. */
  public BackupRoutes(Api api, Runnable reopen) {
    this.api = api;
    this.store = api.tables().store();
    this.reopen = reopen;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get(PATH, forHost(api, context -> context.json(stored())));
    routes.post(PATH, forHost(api, this::upload));
    routes.get(
        PATH + "/{name}",
        forHost(api, context -> context.json(preview(context.pathParam("name"), named(context)))));
    routes.post(PATH + "/{name}/restore", forHost(api, this::restore));
  }

  private Stored stored() {
    List<Automatic> automatic =
        store.automaticBackups().stream()
            .map(file -> new Automatic(nameOf(file), file.toFile().lastModified()))
            .toList();
    return new Stored(store.listings().count(), store.wayBack().isPresent(), automatic);
  }

  /** Only the latest upload is kept. */
  private void upload(Context context) throws IOException {
    Path draft = store.newDraft();
    Path spare = draft;
    try {
      receive(context.req().getInputStream(), draft);
      context.json(preview(nameOf(draft), draft));
      spare = upload.getAndSet(draft);
    } finally {
      if (spare != null) {
        Files.deleteIfExists(spare);
      }
    }
  }

  private static void receive(InputStream in, Path draft) {
    long room = draft.toFile().getUsableSpace() / ROOM_FACTOR;
    try (OutputStream out = Files.newOutputStream(draft)) {
      byte[] piece = new byte[64 * 1024];
      for (int length = in.read(piece); length >= 0; length = in.read(piece)) {
        room -= length;
        if (room < 0) {
          throw new HostException("no-room");
        }
        out.write(piece, 0, length);
      }
    } catch (IOException cutShort) {
      throw new HostException("bad-backup");
    }
  }

  private void restore(Context context) throws IOException {
    Path backup = named(context);
    // A second restore would make the first one's games the way back.
    if (!restoring.compareAndSet(false, true)) {
      throw new HostException("restoring");
    }
    try {
      store.restoreAtNextStart(backup);
    } catch (RuntimeException e) {
      restoring.set(false);
      throw e;
    }
    try {
      context.status(204).header("Connection", "close").res().getOutputStream().close();
    } finally {
      reopen.run();
    }
  }

  private Path named(Context context) {
    String name = context.pathParam("name");
    Optional<Path> found =
        name.equals(WAY_BACK)
            ? store.wayBack()
            : Stream.concat(Stream.ofNullable(upload.get()), store.automaticBackups().stream())
                .filter(file -> nameOf(file).equals(name))
                .findFirst();
    return found.orElseThrow(() -> new HostException("no-such-backup"));
  }

  private static Preview preview(String name, Path file) {
    try {
      BackupContents held = Backups.inspect(file);
      return new Preview(
          name, held.games(), held.finished(), held.firstStartedAt(), held.lastStartedAt());
    } catch (StoreException e) {
      throw e.problem().key().equals("store.not-a-backup") ? new HostException("bad-backup") : e;
    }
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("^\\.", "");
  }
}
