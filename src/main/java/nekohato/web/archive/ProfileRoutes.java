package nekohato.web.archive;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nekohato.follow.lesson.LessonId;
import nekohato.follow.lesson.Lessons;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import nekohato.record.GameRecord;
import nekohato.store.Store;
import nekohato.store.Write;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The host's box profiles. Anybody may use one; changing them takes the PIN. */
public final class ProfileRoutes implements Routes {
  public static final String SHELF = "box-profiles";
  static final int MOST_PROFILES = 50;

  private final Api api;
  private final Store store;
  private final Lessons lessons;

  /** With no {@code replaces}, the name must be new. */
  record Save(
      @Nullable String name,
      @Nullable Map<String, @Nullable String> headers,
      @Nullable String replaces) {}

  public ProfileRoutes(Api api) {
    this.api = api;
    this.store = api.tables().store();
    this.lessons = new Lessons(store);
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get("/api/profiles", context -> context.json(Map.of("profiles", all())));
    routes.post("/api/profiles", this::save);
    routes.delete("/api/profiles", this::delete);
  }

  private List<Profile> all() {
    List<Profile> profiles = new ArrayList<>();
    for (String lines : store.shelf(SHELF).values()) {
      try {
        profiles.add(Profile.read(lines));
      } catch (UnreadableException damaged) {
        LoggerFactory.getLogger(ProfileRoutes.class)
            .warn("A box profile is damaged: {}", damaged.getMessage());
      }
    }
    return profiles;
  }

  private void save(Context context) {
    api.requireHost(context);
    Save request = Api.body(context, Save.class);
    Profile profile = Profile.read(GameRecord.headerLines(headers(request)));
    keep(profile, request.replaces());
    context.json(profile);
  }

  private static Map<String, String> headers(Save request) {
    if (request.name() == null || request.name().isBlank()) {
      throw new ApiException(400, "unreadable", Message.of("archive.no-name"));
    }
    if (request.headers() == null) {
      throw ApiException.badField("headers");
    }
    Map<String, String> headers = new LinkedHashMap<>();
    request
        .headers()
        .forEach(
            (header, value) -> {
              if (value == null || !header.matches(Profile.PREFIX + "[a-z-]+")) {
                throw ApiException.badField("headers");
              }
              headers.put(header, value);
            });
    headers.put(Profile.NAME, request.name().strip());
    return headers;
  }

  private synchronized void keep(Profile profile, @Nullable String replaces) {
    var others = new HashSet<>(store.shelf(SHELF).keySet());
    boolean renamed = others.remove(replaces) && !profile.name().equals(replaces);
    if (others.contains(profile.name())) {
      throw new ApiException(409, "name-taken", Message.of("archive.name-taken", profile.name()));
    }
    requireRoom(others.size());
    Write write = store.putting(SHELF, profile.name(), profile.text());
    if (renamed && replaces != null) {
      Write lesson = lessons.renaming(lessonOf(replaces), lessonOf(profile.name()));
      write = write.and(store.removing(SHELF, replaces)).and(lesson);
    }
    store.commit(write);
  }

  /** Refuses one more profile beside so many. */
  public static void requireRoom(int others) {
    if (others >= MOST_PROFILES) {
      throw new ApiException(
          429, "too-many-profiles", Message.of("archive.too-many-profiles", MOST_PROFILES));
    }
  }

  private void delete(Context context) {
    api.requireHost(context);
    String name = context.queryParam("name");
    if (name == null) {
      throw ApiException.badField("name");
    }
    if (store.get(SHELF, name).isEmpty()) {
      throw new ApiException(404, "unknown-profile", Message.of("archive.unknown-profile"));
    }
    store.commit(store.removing(SHELF, name).and(lessons.removing(lessonOf(name))));
    context.status(204);
  }

  private static LessonId lessonOf(String profile) {
    return new LessonId(Profile.GAME, profile);
  }
}
