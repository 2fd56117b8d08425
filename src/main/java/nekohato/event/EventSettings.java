package nekohato.event;

import static nekohato.event.EventException.Reason.BAD_SETTING;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import nekohato.event.log.EventEntry.StoredSettings;
import nekohato.game.Description;
import nekohato.game.Excerpt;
import nekohato.game.UnreadableException;
import nekohato.record.GameRecord;
import nekohato.record.Games;
import nekohato.table.ClockStart;
import nekohato.table.NewTable;
import nekohato.table.TableOptions;

/**
 * What the organiser chooses once for all tables.
 *
 * @param rounds 0 lets the number of players decide
 * @param roundMinutes 0 for no limit
 * @param boxes 0 for as many as it takes
 * @param rules headers of the record
 */
public record EventSettings(
    String title,
    String game,
    String format,
    int rounds,
    int roundMinutes,
    int boxes,
    boolean lastRoundByStanding,
    Map<String, String> rules,
    int clockSeconds,
    int incrementSeconds,
    int turnSeconds,
    boolean hideScores,
    boolean shutAnalysis) {
  static final String SWISS = "swiss";
  static final int MAX_ROUNDS = 99;
  private static final String ROUND_ROBIN = "round-robin";
  private static final String TABLES = "tables";
  private static final int MAX_TITLE = 80;
  private static final int DAY_MINUTES = 24 * 60;

  public static EventSettings standard(String game) {
    Description kind = Games.named(game).description();
    String format = kind.mostSeats() == 2 ? SWISS : TABLES;
    return new EventSettings(
        "", kind.name(), format, 0, 0, 0, false, Map.of(), 0, 0, 0, false, false);
  }

  /** Whether every table seats two. */
  public boolean inPairs() {
    return !format.equals(TABLES);
  }

  public boolean inRoundRobin() {
    return format.equals(ROUND_ROBIN);
  }

  Description description() {
    return Games.named(game).description();
  }

  /** Throws, naming what is wrong, unless a table can be made with these. */
  EventSettings checked() {
    Description kind = description();
    require("game", game.equals(kind.name()));
    require(
        "title", title.length() <= MAX_TITLE && title.chars().noneMatch(Character::isISOControl));
    require(
        "format",
        (kind.mostSeats() == 2 ? List.of(SWISS, ROUND_ROBIN) : List.of(TABLES)).contains(format));
    require("rounds", rounds >= 0 && rounds <= MAX_ROUNDS);
    require("roundMinutes", roundMinutes >= 0 && roundMinutes <= DAY_MINUTES);
    require("boxes", boxes >= 0 && boxes <= PlayerChanges.MAX_PLAYERS);
    Map.of(
            "clockSeconds", clockSeconds,
            "incrementSeconds", incrementSeconds,
            "turnSeconds", turnSeconds)
        .forEach((name, seconds) -> require(name, seconds >= 0 && seconds <= 60 * DAY_MINUTES));
    Set<String> known = Games.named(game).defaults().keySet();
    rules.forEach(
        (name, value) -> require(Excerpt.of(name), known.contains(name) && value != null));
    var unused = seats(0);
    return this;
  }

  /** The seats' names at a table of so many, or at the smallest. */
  public List<String> seats(int players) {
    int count = Math.max(players, description().fewestSeats());
    return table(Collections.nCopies(count, "A")).record().start().seats();
  }

  NewTable table(List<String> names) {
    Map<String, String> headers = new LinkedHashMap<>();
    description().options().forEach(option -> headers.put(option.name(), option.suggested()));
    headers.putAll(rules);
    String players =
        names.stream().map(name -> new TextNode(name).toString()).collect(Collectors.joining(", "));
    String text =
        "game: " + game + "\nplayers: " + players + "\n" + GameRecord.headerLines(headers);
    TableOptions options =
        TableOptions.DEFAULT
            .withClock(clockSeconds, incrementSeconds)
            .withTurnSeconds(turnSeconds)
            .withClockStart(ClockStart.FIRST_MOVE)
            .with(Map.of("hideScores", hideScores));
    try {
      return NewTable.of(GameRecord.read(text)).with(options);
    } catch (UnreadableException impossible) {
      // The organiser never saw this record, so its line would mean nothing.
      throw impossible.onLine(0);
    }
  }

  StoredSettings stored() {
    return new StoredSettings(
        title,
        game,
        format,
        rounds,
        roundMinutes,
        boxes,
        lastRoundByStanding,
        rules,
        clockSeconds,
        incrementSeconds,
        turnSeconds,
        hideScores,
        shutAnalysis);
  }

  static EventSettings of(StoredSettings it) {
    return new EventSettings(
        it.title(),
        it.game(),
        it.format(),
        it.rounds(),
        it.roundMinutes(),
        it.boxes(),
        it.lastRoundByStanding(),
        it.rules(),
        it.clockSeconds(),
        it.incrementSeconds(),
        it.turnSeconds(),
        it.hideScores(),
        it.shutAnalysis());
  }

  private static void require(String name, boolean valid) {
    if (!valid) {
      throw new EventException(BAD_SETTING, name);
    }
  }
}
