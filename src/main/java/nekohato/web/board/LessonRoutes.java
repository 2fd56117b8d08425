package nekohato.web.board;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nekohato.follow.BoardSighting;
import nekohato.follow.lesson.LessonFile;
import nekohato.follow.lesson.LessonId;
import nekohato.follow.lesson.Lessons;
import nekohato.game.Message;
import nekohato.record.GameRecord;
import nekohato.store.Store;
import nekohato.store.Write;
import nekohato.vision.board.BoardReader;
import nekohato.vision.board.LookAlike;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.picture.Pictures;
import nekohato.web.archive.Profile;
import nekohato.web.archive.ProfileRoutes;
import nekohato.web.camera.Uploads;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;
import nekohato.work.Lane;
import org.jspecify.annotations.Nullable;

/** Teaching. A lesson's photos may show the room, so only its pieces are open without the PIN. */
public final class LessonRoutes implements Routes {
  private static final Pattern GAME_LINE = Pattern.compile("(?m)^\\uFEFF?game: *(\\S+)");

  private final Api api;
  private final Store store;
  private final Lessons lessons;
  private final Uploads uploads;

  record Taught(String game, String box, List<LookAlike> lookAlikes) {}

  record Corners(@Nullable List<List<Double>> corners) {}

  public LessonRoutes(Api api, Lessons lessons) {
    this.api = api;
    this.store = api.tables().store();
    this.lessons = lessons;
    this.uploads = new Uploads(api.work());
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get("/api/lessons", context -> context.json(Map.of("lessons", lessons.all())));
    routes.put("/api/lessons", this::teach);
    routes.delete("/api/lessons", this::delete);
    routes.post("/api/lessons/corners", this::findCorners);
    routes.get("/api/lessons/file", this::download);
    routes.post("/api/lessons/file", this::upload);
    routes.get("/api/lessons/piece", this::piece);
  }

  private void teach(Context context) {
    api.requireHost(context);
    LessonId id = BoardRequests.lesson(context);
    if (!id.box().isEmpty() && profileOf(id).isEmpty()) {
      throw new ApiException(404, "unknown-profile", Message.of("archive.unknown-profile"));
    }
    context.json(
        uploads.file(
            context,
            LessonFile.MAX_BYTES,
            json -> {
              LessonDraft draft = LessonDraft.read(json);
              return save(id, draft.first(draft.count()), Write.NOTHING);
            }));
  }

  private void delete(Context context) {
    api.requireHost(context);
    if (store.commit(lessons.removing(BoardRequests.lesson(context))) == 0) {
      throw BoardRequests.noLesson();
    }
    context.status(204);
  }

  private void findCorners(Context context) {
    api.requireHost(context);
    context.json(
        uploads.file(context, LessonFile.MAX_BYTES, json -> cornersOfLast(LessonDraft.read(json))));
  }

  /**
   * The first photo is a guess at a bare grid. The board in a later one is known from the first.
   */
  private static Corners cornersOfLast(LessonDraft draft) {
    BufferedImage picture = draft.picture(draft.count() - 1);
    Quad corners =
        draft.count() == 1
            ? BoardReader.guessCorners(picture, draft.rows(), draft.columns()).orElse(null)
            : draft.first(1).reader().read(picture).corners();
    return new Corners(corners == null ? null : BoardSighting.shares(corners, picture));
  }

  private void download(Context context) {
    api.requireHost(context);
    LessonId id = BoardRequests.lesson(context);
    String about = GameRecord.headerLines(Map.of("game", id.game())) + profileOf(id).orElse("");
    byte[] zip =
        api.work()
            .run(
                Lane.PICTURE,
                Pictures.WORKING_BYTES,
                deadline -> {
                  LessonFile file = lessons.file(id).orElseThrow(BoardRequests::noLesson);
                  return new LessonFile(file.lesson(), file.photos(), about).write();
                });
    String name = id.box().isEmpty() ? id.game() : id.box();
    Api.download(context, name + ".lesson.zip", "application/zip", zip);
  }

  private void upload(Context context) {
    api.requireHost(context);
    String game = BoardRequests.lesson(context).game();
    boolean replace = "true".equals(context.queryParam("replace"));
    context.json(
        uploads.file(
            context, LessonFile.MAX_BYTES, zip -> load(game, LessonFile.read(zip), replace)));
  }

  /** The file's profile is added, unless the host has one of that name. */
  private Taught load(String game, LessonFile file, boolean replace) {
    Matcher named = GAME_LINE.matcher(file.about());
    if (named.find() && !named.group(1).equals(game)) {
      throw new ApiException(400, "unreadable", Message.of("camera.other-game"));
    }
    Profile profile = game.equals(Profile.GAME) ? Profile.read(named.replaceFirst("")) : null;
    var id = new LessonId(game, profile == null ? "" : profile.name());
    if (!replace && lessons.all().contains(id)) {
      throw new ApiException(409, "lesson-exists", Message.of("camera.lesson-exists"));
    }
    Write addProfile = Write.NOTHING;
    if (profile != null && !id.box().isEmpty() && profileOf(id).isEmpty()) {
      ProfileRoutes.requireRoom(store.shelf(ProfileRoutes.SHELF).size());
      addProfile = store.putting(ProfileRoutes.SHELF, profile.name(), profile.text());
    }
    return save(id, file.tidied(), addProfile);
  }

  private void piece(Context context) {
    LessonId id = BoardRequests.lesson(context);
    String name = String.valueOf(context.queryParam("name"));
    BoardReader reader =
        lessons
            .readyReader(id)
            .or(
                () ->
                    api.work().run(Lane.PICTURE, Pictures.WORKING_BYTES, it -> lessons.reader(id)))
            .orElseThrow(BoardRequests::noLesson);
    BufferedImage picture = reader.pictureOf(name).orElseThrow(BoardRequests::noLesson);
    context.contentType("image/jpeg").result(Pictures.encode(picture));
  }

  private Taught save(LessonId id, LessonFile file, Write alongside) {
    return new Taught(id.game(), id.box(), lessons.save(id, file, alongside).lookAlikes());
  }

  private Optional<String> profileOf(LessonId id) {
    return id.game().equals(Profile.GAME)
        ? store.get(ProfileRoutes.SHELF, id.box())
        : Optional.empty();
  }
}
