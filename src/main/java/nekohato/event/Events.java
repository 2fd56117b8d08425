package nekohato.event;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import nekohato.event.log.EventCodec;
import nekohato.event.log.EventCodec.Stamped;
import nekohato.event.log.EventEntry.Opened;
import nekohato.event.log.EventEntry.StoredSettings;
import nekohato.event.log.StoredListing;
import nekohato.people.Person;
import nekohato.people.Roster;
import nekohato.store.EventStore;
import nekohato.store.LogRow;
import nekohato.store.StoreException;
import nekohato.store.Write;
import nekohato.table.EventTable;
import nekohato.table.Snapshot;
import nekohato.table.Summary;
import nekohato.table.Table;
import nekohato.table.Tables;

/** Every event. One is read from the store when it is first asked for. */
public final class Events implements AutoCloseable {
  private static final int ID_LENGTH = 6;

  // No 0, 1, i, l or o, for whoever types the address from the big screen.
  private static final String ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz";
  private static final SecureRandom RANDOM = new SecureRandom();

  /** A round that was left unfinished stops shutting the analysis board after this. */
  private static final Duration LONGEST_ROUND = Duration.ofHours(12);

  private final Event.Parts parts;
  private final Map<String, Event> open = new ConcurrentHashMap<>();
  private final List<Consumer<String>> listeners = new CopyOnWriteArrayList<>();
  private final Set<String> uncopied = ConcurrentHashMap.newKeySet();
  private final Object creating = new Object();
  private final ExecutorService copier =
      Executors.newSingleThreadExecutor(
          task -> {
            var thread = new Thread(task, "event-results");
            thread.setDaemon(true);
            return thread;
          });

  public Events(Tables tables, Roster roster, LongSupplier nanoTime) {
    var games = new GameProgress(tables, nanoTime);
    var rows = new EventStore(tables.store());
    parts = new Event.Parts(tables, roster, rows, games, nanoTime, this::tell);
    tables.listen(this::tableChanged);
    tables.onDelete(games::forget);
  }

  /** The listener hears the id of an event that has changed or gone. It must not block. */
  public void listen(Consumer<String> listener) {
    listeners.add(listener);
  }

  /** Newest first. */
  public List<StoredListing> list() {
    return parts.rows().summaries().stream()
        .flatMap(json -> EventCodec.readListing(json).stream())
        .map(it -> open.containsKey(it.id()) ? get(it.id()).now().listing() : it)
        .toList();
  }

  public Event get(String id) {
    Event known = open.get(id);
    if (known != null) {
      return known;
    }
    Event event = open.computeIfAbsent(id, key -> new Event(parts, id, parts.rows().entries(id)));
    copySoon(id);
    return event;
  }

  /** The event, unless it is gone or damaged. */
  public Optional<Event> find(String id) {
    try {
      return Optional.of(get(id));
    } catch (EventException unavailable) {
      return Optional.empty();
    }
  }

  public Event create(EventRequest request, EventSettings settings, List<Entrant> entrants) {
    synchronized (creating) {
      String key = request.key().isEmpty() ? null : request.key();
      Event earlier =
          Optional.ofNullable(key).flatMap(parts.rows()::createdUnder).map(this::get).orElse(null);
      if (earlier != null) {
        earlier.inTurn(request, state -> {});
        return earlier;
      }
      StoredSettings stored = settings.checked().stored();
      List<Person> people = Entrant.people(entrants, List.of(), request, parts.roster());
      var first =
          new Opened(random(32), System.currentTimeMillis(), stored, Entrant.stored(people));
      EventState state = EventFold.opened(random(ID_LENGTH), first);
      String json = EventCodec.write(new Stamped(first, request.key(), request.content()));
      Write opening =
          parts
              .rows()
              .appending(state.id(), EventCodec.write(state.listing()), new LogRow(1, json));
      parts.roster().save(people, parts.rows().creating(state.id(), key).and(opening));
      return get(state.id());
    }
  }

  /** Its games stay in the history. */
  public void delete(String id, Actor actor) {
    actor.requireOrganiser();
    get(id).delete();
    open.remove(id);
    tell(id);
  }

  public boolean isAnalysisShut() {
    return parts.rows().summaries().stream()
        .flatMap(json -> EventCodec.readListing(json).stream())
        .filter(it -> it.status().equals(EventState.PLAYING) || open.containsKey(it.id()))
        .flatMap(it -> find(it.id()).stream())
        .anyMatch(Events::shutsAnalysis);
  }

  /** The places that were reported for a table; none at all after a forfeit. */
  public Optional<List<Integer>> reportedPlaces(Summary game) {
    return Optional.ofNullable(game.event()).flatMap(place -> find(place.id())).stream()
        .flatMap(event -> event.logged().matches())
        .filter(match -> match.id().equals(game.id()))
        .flatMap(match -> Stream.ofNullable(match.decided()))
        .findFirst()
        .map(result -> result.forfeits().isEmpty() ? result.places() : List.of());
  }

  @Override
  public void close() {
    copier.shutdown();
    try {
      var unused = copier.awaitTermination(10, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static boolean shutsAnalysis(Event event) {
    if (!event.logged().settings().shutAnalysis()) {
      return false;
    }
    EventState state = event.now();
    return state.status().equals(EventState.PLAYING)
        && state.latest().filter(it -> event.elapsed(it).compareTo(LONGEST_ROUND) < 0).isPresent();
  }

  /** A game's end counts from here on, so before the move that ended it is answered. */
  private void tableChanged(Table table) {
    Snapshot state = table.now();
    EventTable place = state.event().orElse(null);
    if (place != null && !table.isDeleted() && parts.games().update(state.summary())) {
      tell(place.id());
      copySoon(place.id());
    }
  }

  private void copySoon(String id) {
    try {
      if (uncopied.add(id)) {
        copier.execute(() -> copy(id));
      }
    } catch (RejectedExecutionException closing) {
      // The copy is made when the event is next read.
    }
  }

  private void copy(String id) {
    uncopied.remove(id);
    try {
      find(id).ifPresent(Event::copyGames);
    } catch (StoreException notSaved) {
      // The games themselves still count, and the next result tries again.
    }
  }

  private void tell(String id) {
    listeners.forEach(listener -> listener.accept(id));
  }

  private static String random(int length) {
    var text = new StringBuilder();
    RANDOM.ints(length, 0, ID_LETTERS.length()).forEach(at -> text.append(ID_LETTERS.charAt(at)));
    return text.toString();
  }
}
