package nekohato.neko.infer;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import nekohato.game.Inference;
import nekohato.game.Inference.Answer;
import nekohato.game.Inference.Explanation;
import nekohato.game.Message;
import nekohato.neko.Board;
import nekohato.neko.Cat;
import nekohato.neko.Cell;
import nekohato.neko.Direction;
import nekohato.neko.NekoGame;
import nekohato.neko.Piece;
import nekohato.neko.PieceName;
import nekohato.neko.Seat;
import org.jspecify.annotations.Nullable;

/**
 * Turns what a search found into moves, with a question wherever the result depends on one.
 *
 * @param beyond where the search was not exhaustive, what follows if no answer is the true one. The
 *     catches are then asked about even if only one way was found
 */
record Questions(
    Board before,
    Map<Facts, List<Explanation>> found,
    Inference.@Nullable Impossible otherwise,
    @Nullable Inference beyond) {
  private static final int MOST_RANKED = 3;

  private record Reply(Message label, @Nullable String seat, @Nullable String piece) {}

  private record Topic(Message text, List<String> cells, Function<Facts, Reply> reply) {}

  Inference ask() {
    List<Facts> all = List.copyOf(found.keySet());
    return beyond == null ? ask(all) : confirm(all, catchTopics(all), beyond);
  }

  private Inference confirm(List<Facts> open, List<Topic> topics, Inference none) {
    if (topics.isEmpty()) {
      return ask(open);
    }
    List<Topic> later = topics.subList(1, topics.size());
    List<Answer> answers = answers(open, topics.get(0), rest -> confirm(rest, later, none));
    answers.add(new Answer(Message.of("game.none-of-these"), null, null, none));
    return new Inference.Question(topics.get(0).text(), topics.get(0).cells(), answers);
  }

  private static List<Answer> answers(
      List<Facts> open, Topic topic, Function<List<Facts>, Inference> then) {
    List<Answer> answers = new ArrayList<>();
    split(open, topic)
        .forEach(
            (it, rest) ->
                answers.add(new Answer(it.label(), it.seat(), it.piece(), then.apply(rest))));
    return answers;
  }

  private Inference ask(List<Facts> open) {
    if (results(open).size() == 1) {
      List<Explanation> ranked = open.stream().flatMap(this::ways).limit(MOST_RANKED).toList();
      return ranked.get(0).moves().isEmpty()
          ? new Inference.Unchanged()
          : new Inference.Found(ranked, otherwise);
    }
    List<Topic> disputed = topics(open).stream().filter(it -> split(open, it).size() > 1).toList();
    Topic topic =
        disputed.stream().filter(it -> narrows(open, it)).findFirst().orElse(disputed.get(0));
    return new Inference.Question(topic.text(), topic.cells(), answers(open, topic, this::ask));
  }

  private Stream<Explanation> ways(Facts facts) {
    return Objects.requireNonNull(found.get(facts)).stream();
  }

  /** The different scores, with the red frames that break a tie, and boards. */
  private Set<List<Object>> results(List<Facts> open) {
    return open.stream().map(facts -> List.of(catches(facts), facts.pieces())).collect(toSet());
  }

  private List<List<Integer>> catches(Facts facts) {
    var game = (NekoGame) ways(facts).findFirst().orElseThrow().game();
    return game.players().stream().map(it -> List.of(it.cats(), it.redCats())).toList();
  }

  private boolean narrows(List<Facts> open, Topic topic) {
    int results = results(open).size();
    return split(open, topic).values().stream().anyMatch(rest -> results(rest).size() < results);
  }

  private static Map<Reply, List<Facts>> split(List<Facts> open, Topic topic) {
    return open.stream().collect(groupingBy(topic.reply(), LinkedHashMap::new, toList()));
  }

  private List<Topic> topics(List<Facts> open) {
    List<Topic> topics = new ArrayList<>();
    for (Cell cell : new TreeSet<>(open.get(0).pieces().keySet())) {
      topics.add(about(cell, Message.of("neko.ask.piece", cell), it -> piece(cell, it)));
    }
    topics.addAll(catchTopics(open));
    topics.add(new Topic(Message.of("neko.ask.red"), List.of(), facts -> passing(facts, true)));
    return topics;
  }

  private List<Topic> catchTopics(List<Facts> open) {
    List<Topic> topics = new ArrayList<>();
    List<Cell> gone = open.get(0).catchers().stream().map(Facts.Taken::cell).toList();
    for (Cell cell : gone) {
      Message kind = Cat.label(Objects.requireNonNull(before.catAt(cell)).kind());
      topics.add(
          about(
              cell,
              Message.of("neko.ask.catcher", kind, cell),
              facts -> seats(facts.catcher(cell).stream())));
    }
    Message passing = Message.of(gone.isEmpty() ? "neko.ask.passing" : "neko.ask.passing-too");
    topics.add(new Topic(passing, List.of(), facts -> passing(facts, false)));
    return topics;
  }

  private static Topic about(Cell cell, Message text, Function<Facts, Reply> reply) {
    return new Topic(text, List.of(cell.toString()), reply);
  }

  private static Reply passing(Facts facts, boolean redOnly) {
    return seats(
        facts.passing().stream().filter(it -> it.red() || !redOnly).map(Facts.Catch::seat));
  }

  private static Reply seats(Stream<Seat> seats) {
    List<String> names = seats.map(Seat::toString).toList();
    return new Reply(
        names.isEmpty() ? Message.of("game.nobody") : Message.of("game.text", names),
        names.size() == 1 ? names.get(0) : null,
        null);
  }

  private Reply piece(Cell cell, Facts facts) {
    Piece piece = facts.pieces().getOrDefault(cell, Optional.empty()).orElse(null);
    if (piece instanceof Piece.Base base) {
      return new Reply(Message.of("neko.answer.base", base.seat()), null, PieceName.of(piece));
    }
    if (!(piece instanceof Piece.RoadChip)) {
      return new Reply(Message.of("neko.answer.empty"), null, "empty");
    }
    // Neighbours, not compass points, so that it is right from every side of the table.
    List<Cell> toward =
        Direction.ALL.stream()
            .filter(piece.road()::has)
            .map(cell::toward)
            .filter(before::contains)
            .toList();
    Message road = Message.of("neko.answer.road", piece.road().label(), toward);
    Cat cat = piece.cat();
    return cat == null
        ? new Reply(road, null, PieceName.of(piece))
        : new Reply(
            Message.of("neko.answer.cat", cat.label(), road),
            null,
            PieceName.of(piece) + " on " + piece.road());
  }
}
