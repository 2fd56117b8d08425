package nekohato.web.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import nekohato.record.Games;
import nekohato.table.PersonLookup;
import nekohato.table.PersonLookup.Person;
import nekohato.table.Summary;
import nekohato.text.Language;

/**
 * A {@code .bgsplay} file for the BG Stats app. Every UUID is derived from what it names, so that
 * importing twice adds nothing. The plays come first, since they tell which players there are.
 */
final class BgStats implements Export {
  private static final int LOCATION = 1;

  private final Map<Title, Integer> titles = new LinkedHashMap<>();
  private final Map<Player, Integer> people = new LinkedHashMap<>();

  private final PersonLookup roster;

  private record Title(String game, boolean points) {}

  /** The UUID is made from the identity: the name, unless somebody else had that first. */
  private record Player(String name, boolean anonymous, String identity) {}

  BgStats(PersonLookup roster) {
    this.roster = roster;
  }

  @Override
  public void write(Iterator<Summary> games, ZoneId zone, OutputStream out) throws IOException {
    JsonGenerator json = new JsonFactory().createGenerator(out);
    json.writeStartObject();
    json.writeStringField("about", "Plays from Nekohato, to be imported into BG Stats.");
    json.writeArrayFieldStart("plays");
    while (games.hasNext()) {
      Summary game = games.next();
      if (!game.players().isEmpty()) {
        play(json, game, zone);
      }
    }
    json.writeEndArray();
    titles(json);
    people(json);
    json.writeArrayFieldStart("locations");
    open(json, LOCATION, "Nekohato", "location");
    json.writeEndObject();
    json.writeEndArray();
    // The host is no player of its own, so the file speaks as its first.
    json.writeObjectFieldStart("userInfo");
    json.writeNumberField("meRefId", 1);
    json.writeEndObject();
    json.writeEndObject();
    json.flush();
  }

  private void play(JsonGenerator json, Summary game, ZoneId zone) throws IOException {
    var title = new Title(game.game(), game.players().get(0).score() != null);
    json.writeStartObject();
    json.writeStringField("uuid", uuid("play " + game.id()));
    json.writeNumberField("gameRefId", idOf(title, titles));
    json.writeNumberField("locationRefId", LOCATION);
    json.writeStringField("playDate", Export.started(game, zone));
    json.writeStringField("entryDate", Export.started(game, zone));
    json.writeNumberField("durationMin", Export.minutes(game));
    // Tie-breaks decide the winner too, so the app must not work it out from the scores.
    json.writeBooleanField("manualWinner", true);
    json.writeArrayFieldStart("playerScores");
    Map<String, Integer> seen = new HashMap<>();
    int seatOrder = 0;
    for (Summary.Player player : game.players()) {
      Player person = who(player, seen);
      json.writeStartObject();
      json.writeNumberField("playerRefId", idOf(person, people));
      json.writeStringField("score", Objects.toString(player.score(), ""));
      json.writeBooleanField("winner", player.winner());
      if (player.rank() != null) {
        json.writeNumberField("rank", player.rank());
      }
      json.writeNumberField("seatOrder", ++seatOrder);
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  /** {@code seen} counts the names of this game so far. */
  private Player who(Summary.Player player, Map<String, Integer> seen) {
    Person person = player.person();
    boolean anonymous = person == null && player.name().isBlank();
    String name = person != null ? person.name() : anonymous ? player.seat() : player.name();
    if (person != null && roster.hasNamesake(person.id())) {
      return new Player(name + " (" + person.id() + ")", false, "person " + person.id());
    }
    int namesake = seen.merge(name, 1, Integer::sum);
    return new Player(
        name + (namesake > 1 ? " (" + namesake + ")" : ""),
        anonymous,
        (anonymous ? "seat " : "player " + namesake + " ") + name);
  }

  private static String titleOf(String game) {
    return Games.find(game)
        .map(rules -> Language.ENGLISH.say(rules.description().title()))
        .orElse(game);
  }

  private void titles(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("games");
    for (Map.Entry<Title, Integer> entry : titles.entrySet()) {
      String game = entry.getKey().game();
      open(json, entry.getValue(), titleOf(game), "game " + game);
      json.writeNumberField("bggId", 0);
      json.writeBooleanField("highestWins", true);
      json.writeBooleanField("noPoints", !entry.getKey().points());
      json.writeBooleanField("cooperative", false);
      json.writeBooleanField("usesTeams", false);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void people(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("players");
    for (Map.Entry<Player, Integer> entry : people.entrySet()) {
      Player person = entry.getKey();
      open(json, entry.getValue(), person.name(), person.identity());
      json.writeBooleanField("isAnonymous", person.anonymous());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void open(JsonGenerator json, int id, String name, String identity)
      throws IOException {
    json.writeStartObject();
    json.writeNumberField("id", id);
    json.writeStringField("name", name);
    json.writeStringField("uuid", uuid(identity));
  }

  private static <T> int idOf(T thing, Map<T, Integer> ids) {
    return ids.computeIfAbsent(thing, unseen -> ids.size() + 1);
  }

  private static String uuid(String identity) {
    return UUID.nameUUIDFromBytes(("nekohato " + identity).getBytes(UTF_8)).toString();
  }
}
