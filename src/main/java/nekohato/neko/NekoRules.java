package nekohato.neko;

import java.util.Map;
import java.util.stream.Stream;
import nekohato.game.Description;
import nekohato.game.Message;
import nekohato.game.Rules;

/** Dot Neko &amp; Sweets, as a record sees it. */
public final class NekoRules implements Rules {
  static final String NAME = "neko";
  private static final int BASES_IN_THE_BOX = 8;

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Description description() {
    return new Description(
        NAME,
        Message.of("neko.title"),
        true,
        Setup.FEWEST_SEATS,
        BASES_IN_THE_BOX,
        HouseRules.options(),
        Score.items(1, 1),
        Outcome.TIE_BREAKS.stream().map(Outcome.DecidedBy::code).toList());
  }

  @Override
  public Map<String, String> defaults() {
    return HouseRules.read(new Headers(Map.of())).headers();
  }

  @Override
  public NekoGame start(int players, Map<String, String> headers) {
    return Setup.start(players, HouseRules.read(new Headers(headers)));
  }

  @Override
  public Stream<String> split(String line) {
    return line.isBlank() ? Stream.of() : Stream.of(line.strip());
  }
}
