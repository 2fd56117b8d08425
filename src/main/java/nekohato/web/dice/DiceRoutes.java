package nekohato.web.dice;

import static nekohato.web.dice.Checks.fromDispatcher;
import static nekohato.web.dice.Checks.problem;
import static nekohato.web.dice.Checks.required;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import nekohato.dice.serial.LineReader;
import nekohato.dice.serial.PatternFinder;
import nekohato.dice.serial.SerialMemory;
import nekohato.dice.serial.TaughtPattern;
import nekohato.game.Roll;
import nekohato.table.devices.DiceDispatcher;
import nekohato.table.devices.DiceException;
import nekohato.table.devices.SourceView;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;
import nekohato.web.live.Feed;
import org.jspecify.annotations.Nullable;

/** The dice page: every source for anybody to see, and teaching for the host. */
public final class DiceRoutes implements Routes {
  private static final int MOST_EXAMPLES = 12;
  private static final int MOST_LINES = 40;

  private final Api api;
  private final DiceDispatcher dispatcher;
  private final SerialMemory memory;
  private final AtomicReference<Overview> shown =
      new AtomicReference<>(new Overview(List.of(), Map.of()));
  private final Feed feed = new Feed(shown::get);

  /** The patterns are by source id, and only for those that have been taught. */
  record Overview(List<SourceView> sources, Map<String, List<String>> patterns) {}

  record SourceRequest(@Nullable String source, @Nullable List<PatternFinder.Example> examples) {}

  /** The pattern is null while more throws are needed. */
  record Progress(@Nullable List<String> pattern) {}

  public DiceRoutes(Api api, DiceDispatcher dispatcher, SerialMemory memory) {
    this.api = api;
    this.dispatcher = dispatcher;
    this.memory = memory;
  }

  @Override
  public void register(RoutesConfig routes) {
    dispatcher.watch(this::show);
    routes.get("/api/dice", context -> context.json(overview(dispatcher.sources())));
    api.streams().serve(routes, "/api/dice/live", context -> feed);
    routes.post("/api/dice/teach", this::teach);
    routes.post("/api/dice/lesson/begin", context -> setTeaching(context, true));
    routes.post("/api/dice/lesson/end", context -> setTeaching(context, false));
    routes.post("/api/dice/forget", this::forget);
    routes.post("/api/dice/recount", this::recount);
  }

  private void teach(Context context) {
    SourceRequest request = hostRequest(context);
    String source = serialSource(request);
    var lesson = new PatternFinder(examples(request));
    TaughtPattern pattern = lesson.pattern().orElseThrow(() -> problem(422, "no-pattern"));
    if (lesson.isEnough()) {
      memory.teach(source, pattern);
      // Its counts so far are of lines that were read another way.
      fromDispatcher(() -> dispatcher.clearCounts(source));
    }
    context.json(new Progress(lesson.isEnough() ? pattern.examples() : null));
  }

  private void setTeaching(Context context, boolean teaching) {
    String source = serialSource(hostRequest(context));
    context.json(overview(fromDispatcher(() -> dispatcher.setTeaching(source, teaching))));
  }

  private void forget(Context context) {
    memory.forget(serialSource(hostRequest(context)));
    context.json(overview(dispatcher.sources()));
  }

  private void recount(Context context) {
    String source = required(hostRequest(context).source(), "source");
    context.json(overview(fromDispatcher(() -> dispatcher.clearCounts(source))));
  }

  private SourceRequest hostRequest(Context context) {
    api.requireHost(context);
    return Api.body(context, SourceRequest.class);
  }

  private String serialSource(SourceRequest request) {
    String id = required(request.source(), "source");
    if (dispatcher.sources().stream()
        .noneMatch(it -> it.id().equals(id) && it.kind().equals("serial"))) {
      throw problem(404, DiceException.UNKNOWN_SOURCE);
    }
    return id;
  }

  private static List<PatternFinder.Example> examples(SourceRequest request) {
    Predicate<PatternFinder.Example> sound =
        it ->
            isListOf(it.faces(), 2, Roll::isFace)
                && isListOf(it.lines(), MOST_LINES, line -> line.length() <= LineReader.MAX_BYTES);
    if (!isListOf(request.examples(), MOST_EXAMPLES, sound)) {
      throw ApiException.badField("examples");
    }
    return required(request.examples(), "examples");
  }

  private static <T> boolean isListOf(@Nullable List<T> items, int most, Predicate<T> sound) {
    return items != null
        && !items.isEmpty()
        && items.size() <= most
        && items.stream().allMatch(item -> item != null && sound.test(item));
  }

  private void show(List<SourceView> sources) {
    Overview now = overview(sources);
    if (!now.equals(shown.getAndSet(now))) {
      feed.changed();
    }
  }

  private Overview overview(List<SourceView> sources) {
    Map<String, List<String>> patterns = new LinkedHashMap<>();
    for (SourceView source : sources) {
      Optional.ofNullable(memory.pattern(source.id()))
          .ifPresent(pattern -> patterns.put(source.id(), pattern.examples()));
    }
    return new Overview(sources, patterns);
  }
}
