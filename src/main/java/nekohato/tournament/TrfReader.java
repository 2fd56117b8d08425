package nekohato.tournament;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static nekohato.tournament.TrfPlayerLine.fault;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import nekohato.tournament.RoundResult.Kind;

/**
 * Reads a TRF file, with the XXR, XXZ and XXP lines of pairing engines. Other lines are passed
 * over.
 */
final class TrfReader {
  private static final Pattern ROUND_ROBIN =
      Pattern.compile("(?i)round[\\s_-]*robin|berger|all[\\s-]*play");

  private final Map<Integer, TrfPlayerLine> players = new TreeMap<>();
  private final Set<Integer> excused = new HashSet<>();
  private final List<Set<Integer>> apart = new ArrayList<>();
  private String title = "";
  private boolean roundRobin;
  private int length;

  private TrfReader() {}

  static Trf read(byte[] file) {
    var reader = new TrfReader();
    List<String> lines = text(file).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      reader.take(
          i + 1, lines.get(i).replace('\u00A0', ' ').replaceAll("[\\uFEFF\\x1A]", "").strip());
    }
    return reader.finish();
  }

  /** Only names are beyond ASCII, so any single-byte encoding keeps its columns as Latin-1. */
  private static String text(byte[] file) {
    String bytes = new String(file, ISO_8859_1);
    if (bytes.startsWith("\u00FF\u00FE") || bytes.startsWith("\u00FE\u00FF")) {
      return new String(file, UTF_16);
    }
    String text = new String(file, UTF_8);
    return text.indexOf('\uFFFD') < 0 ? text : bytes;
  }

  private void take(int line, String text) {
    String value = text.substring(Math.min(3, text.length())).strip();
    switch (text.substring(0, Math.min(3, text.length())).toUpperCase(Locale.ROOT)) {
      case "001" -> {
        TrfPlayerLine player = TrfPlayerLine.read(line, text);
        TrfPlayerLine earlier = players.put(player.card().number(), player);
        if (earlier != null) {
          throw fault(
              line, Message.of("tournament.number-twice", player.card().number(), earlier.line()));
        }
      }
      case "012" -> title = value;
      case "092", "192" -> roundRobin |= ROUND_ROBIN.matcher(value).find();
      case "XXR", "142" -> length = numbers(line, value).stream().findFirst().orElse(0);
      case "XXZ" -> excused.addAll(numbers(line, value));
      case "XXP" -> apart.add(Set.copyOf(numbers(line, value)));
      default -> {}
    }
  }

  private static List<Integer> numbers(int line, String value) {
    if (!value.matches("[\\d\\s]*") || Pattern.compile("\\d{5}").matcher(value).find()) {
      throw fault(line, Message.of("tournament.not-numbers", Excerpt.of(value)));
    }
    return Pattern.compile("\\s+")
        .splitAsStream(value)
        .filter(word -> !word.isEmpty())
        .map(Integer::valueOf)
        .toList();
  }

  private Trf finish() {
    if (players.isEmpty()) {
      throw new UnreadableException(Message.of("tournament.no-players"));
    }
    for (TrfPlayerLine player : players.values()) {
      IntStream.range(0, player.card().rounds().size()).forEach(round -> check(player, round));
    }
    var table =
        new Crosstable(
            title, roundRobin, length, players.values().stream().map(TrfPlayerLine::card).toList());
    int next = table.roundsPaired();
    var now = new HashSet<Integer>();
    var later = new HashSet<Integer>();
    var warnings = new ArrayList<Message>();
    for (TrfPlayerLine player : players.values()) {
      Card card = player.card();
      boolean sitsOut = player.filled().contains(next) || excused.contains(card.number());
      if (!sitsOut) {
        now.add(card.number());
      }
      // Somebody who misses two rounds running has most likely gone home.
      if (!player.filled().contains(next + 1)
          && !(sitsOut && next > 0 && card.round(next - 1).kind() == Kind.ABSENT)) {
        later.add(card.number());
      }
      double earned = card.through(next).points();
      double stated = player.points().orElse(earned);
      if (stated != earned && stated != card.points()) {
        warnings.add(
            fault(player.line(), Message.of("tournament.points-differ", stated, earned)).problem());
      }
    }
    return new Trf(table, new Attendance(now, later, apart), List.copyOf(warnings));
  }

  private void check(TrfPlayerLine player, int round) {
    RoundResult own = player.card().round(round);
    if (own.opponent() == 0) {
      return;
    }
    TrfPlayerLine opponent = players.get(own.opponent());
    if (opponent == null || own.opponent() == player.card().number()) {
      throw fault(player.line(), Message.of("tournament.no-opponent", round + 1, own.opponent()));
    }
    RoundResult theirs = opponent.card().round(round);
    if (theirs.opponent() != player.card().number()) {
      throw fault(
          player.line(),
          Message.of("tournament.one-sided", round + 1, own.opponent(), opponent.line()));
    }
    if (!agree(own.kind(), theirs.kind())) {
      throw fault(
          player.line(),
          Message.of("tournament.results-differ", round + 1, own.opponent(), opponent.line()));
    }
    boolean sideless = player.sideless().contains(round) && opponent.sideless().contains(round);
    if (own.isMeeting() && own.first() == theirs.first() && !sideless) {
      throw fault(
          player.line(),
          Message.of("tournament.same-colour", round + 1, own.opponent(), opponent.line()));
    }
  }

  /** An arbiter may give two players less than a point between them, but never more. */
  private static boolean agree(Kind one, Kind other) {
    return one.isPlayed() == other.isPlayed()
        && one.isForfeit() == other.isForfeit()
        && one.points() + other.points() <= 1;
  }
}
