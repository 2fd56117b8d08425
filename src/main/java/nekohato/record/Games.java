package nekohato.record;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import nekohato.doves.DovesRules;
import nekohato.game.Excerpt;
import nekohato.game.Rules;
import nekohato.game.UnreadableException;
import nekohato.neko.NekoRules;

/** The registry: the one place that names the games. A new game is added here. */
public final class Games {
  private static final List<Rules> GAMES = List.of(new NekoRules(), new DovesRules());
  private static final List<String> COMMON_HEADERS = List.of("format", "game", "players");

  /** The headers of every game. */
  static final Set<String> HEADERS =
      Set.copyOf(GAMES.stream().flatMap(rules -> headers(rules).stream()).toList());

  private Games() {}

  public static List<Rules> all() {
    return GAMES;
  }

  public static Optional<Rules> find(String name) {
    return GAMES.stream()
        .filter(rules -> rules.name().equals(name.toLowerCase(Locale.ROOT)))
        .findFirst();
  }

  static List<String> names() {
    return GAMES.stream().map(Rules::name).toList();
  }

  /**
   * The game of this name.
   *
   * @throws UnreadableException if there is none
   */
  public static Rules named(String name) {
    return find(name).orElseThrow(() -> Unreadable.of("unknown-game", Excerpt.of(name), names()));
  }

  static Set<String> headers(Rules rules) {
    Set<String> headers = new LinkedHashSet<>(COMMON_HEADERS);
    headers.addAll(rules.defaults().keySet());
    return headers;
  }
}
