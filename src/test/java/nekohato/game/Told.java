package nekohato.game;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import nekohato.text.Language;

/** An inference in one line, for tests. Each of its sentences is checked in every language. */
public final class Told {
  private Told() {}

  /** The game's own table with changes such as "2-3 road NE" or "2-3 empty". */
  public static Inference infer(Game game, String next, String... changes) {
    Map<String, String> cells = new HashMap<>(game.cells());
    for (String change : changes) {
      String[] parts = change.split(" ", 2);
      cells.put(parts[0], parts[1]);
    }
    return game.infer(new Observation(cells, next));
  }

  public static String of(Game game, String next, String... changes) {
    return of(infer(game, next, changes));
  }

  public static String of(Inference inference) {
    if (inference instanceof Inference.Found found) {
      return String.join("; ", found.best().moves())
          + (found.otherwise() == null ? "" : ", or " + of(found.otherwise()));
    }
    if (inference instanceof Inference.Question question) {
      return said(question.text())
          + question.answers().stream()
              .map(answer -> said(answer.label()))
              .collect(joining(" / ", " ", ""));
    }
    if (inference instanceof Inference.Impossible no) {
      return "impossible " + of(no.refusal()) + (no.move() == null ? "" : " " + no.move());
    }
    return inference instanceof Inference.Undecided it ? of(it.reason()) : "unchanged";
  }

  private static String of(Refusal refusal) {
    said(refusal.message());
    return refusal.code() + " " + refusal.cells();
  }

  private static String said(Message message) {
    for (Language language : Language.values()) {
      assertThat(language.say(message)).doesNotContain("{");
    }
    return Language.ENGLISH.say(message);
  }
}
