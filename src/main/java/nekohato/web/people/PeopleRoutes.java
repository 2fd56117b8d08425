package nekohato.web.people;

import static java.util.Objects.requireNonNullElse;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import nekohato.people.NameList;
import nekohato.people.Person;
import nekohato.people.PersonName;
import nekohato.people.Roster;
import nekohato.record.Decoder;
import nekohato.store.Write;
import nekohato.table.Table;
import nekohato.web.http.Api;
import nekohato.web.http.ApiException;
import nekohato.web.http.Routes;
import nekohato.work.Lane;
import org.jspecify.annotations.Nullable;

/** The roster: completion, lists of names, renaming and merging. */
public final class PeopleRoutes implements Routes {
  private static final int MAX_LISTED = 5000;
  private static final int MAX_LIST_BYTES = 512 << 10;
  private static final int LIST_HEAP_FACTOR = 48;

  private final Api api;
  private final Roster roster;

  private record Change(@Nullable String name, @Nullable String note, @Nullable String into) {}

  private record Seats(@Nullable List<@Nullable String> people) {}

  private record ListedName(String name, @Nullable String person, boolean repeated) {}

  private record ListView(List<ListedName> names, List<String> columns, int column) {}

  public PeopleRoutes(Api api, Roster roster) {
    this.api = api;
    this.roster = roster;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.get("/api/people", this::search);
    routes.post("/api/people", this::add);
    routes.post("/api/people/list", this::readList);
    routes.post("/api/people/{person}", this::rename);
    routes.post("/api/people/{person}/merge", this::merge);
    routes.delete("/api/people/{person}/merge", this::unmerge);
    routes.post("/api/tables/{id}/people", this::assign);
  }

  private void search(Context context) {
    String text = requireNonNullElse(context.queryParam("q"), "");
    List<Person> people = roster.search(text, Api.number(context, "limit", MAX_LISTED, MAX_LISTED));
    var merged = roster.merged();
    context.json(Map.of("people", people.stream().map(it -> PersonView.of(it, merged)).toList()));
  }

  private void add(Context context) {
    Change asked = change(context);
    Person person =
        Roster.newPerson(requireNonNullElse(asked.name, ""), requireNonNullElse(asked.note, ""));
    roster.save(List.of(person), Write.NOTHING);
    answer(context.status(201), Optional.of(person));
  }

  private void readList(Context context) {
    byte[] file = Api.bytes(context, MAX_LIST_BYTES);
    int column = Api.number(context, "column", 0, 1000);
    NameList list =
        api.work()
            .run(
                Lane.RECORD,
                (long) LIST_HEAP_FACTOR * file.length,
                deadline -> NameList.read(text(file), column));
    Set<String> seen = new HashSet<>();
    List<ListedName> names = new ArrayList<>();
    for (String name : list.names()) {
      boolean first = seen.add(PersonName.folded(name));
      String person = roster.named(name).filter(it -> first).map(Person::id).orElse(null);
      names.add(new ListedName(name, person, !first));
    }
    context.json(new ListView(names, list.columns(), list.column()));
  }

  /** Excel saves Western names in Windows-1252. A record is not guessed at, but a list is shown. */
  private static String text(byte[] file) {
    try {
      return Decoder.decode(file);
    } catch (UnreadableException unknown) {
      if (!unknown.detail().key().equals("record.unknown-encoding")) {
        throw unknown;
      }
      return new String(file, Charset.forName("windows-1252"));
    }
  }

  private void rename(Context context) {
    Change asked = change(context);
    answer(
        context,
        roster
            .find(context.pathParam("person"))
            .map(
                person ->
                    roster.rename(
                        person,
                        requireNonNullElse(asked.name, person.name()),
                        requireNonNullElse(asked.note, person.note()))));
  }

  private void merge(Context context) {
    String into = change(context).into;
    if (into == null) {
      throw ApiException.badField("into");
    }
    answer(context, roster.merge(context.pathParam("person"), into));
  }

  private void unmerge(Context context) {
    api.requireHost(context);
    answer(context, roster.unmerge(context.pathParam("person")));
  }

  private void assign(Context context) {
    Table table = api.table(context);
    api.requireReferee(context, table);
    List<String> names = table.now().players();
    List<@Nullable String> ids = Api.body(context, Seats.class).people;
    if (ids == null || ids.size() != names.size()) {
      throw ApiException.badField("people");
    }
    List<Person> people = new ArrayList<>();
    List<Write> seats = new ArrayList<>();
    for (int seat = 0; seat < names.size(); seat++) {
      String id = ids.get(seat);
      if (id != null) {
        Person person =
            id.equals("new")
                ? namesake(names.get(seat))
                : roster.find(id).orElseThrow(PersonView::unknown);
        if (people.contains(person)) {
          throw ApiException.badField("people");
        }
        people.add(person);
        seats.add(roster.assigning(table.id(), seat, person.id()));
      }
    }
    roster.save(people, Write.all(seats));
    var merged = roster.merged();
    List<@Nullable PersonView> seated = new ArrayList<>();
    for (Optional<Person> seat : roster.at(table.id(), names)) {
      seated.add(seat.map(person -> PersonView.of(person, merged)).orElse(null));
    }
    context.json(Map.of("people", seated));
  }

  /** Anybody can referee a table of their own, so this way onto the roster has a limit. */
  private Person namesake(String name) {
    if (roster.size() >= MAX_LISTED) {
      throw new ApiException(429, "roster-full", Message.of("people.roster-full"));
    }
    return Roster.newPerson(name, "");
  }

  private Change change(Context context) {
    api.requireHost(context);
    return Api.body(context, Change.class);
  }

  private void answer(Context context, Optional<Person> person) {
    context.json(PersonView.of(person.orElseThrow(PersonView::unknown), roster.merged()));
  }
}
