package nekohato.neko;

import java.util.List;
import java.util.Map;
import nekohato.game.Rules;

/** Dot Neko &amp; Sweets, as a record sees it. */
public final class NekoRules implements Rules {
  static final String NAME = "neko";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Map<String, String> defaults() {
    return HouseRules.read(new Headers(Map.of())).headers();
  }

  @Override
  public NekoGame start(int players, Map<String, String> headers) {
    return SetUp.start(players, HouseRules.read(new Headers(headers)));
  }

  @Override
  public List<String> split(String line) {
    return line.isBlank() ? List.of() : List.of(line.strip());
  }
}
