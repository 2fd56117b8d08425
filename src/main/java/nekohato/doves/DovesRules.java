package nekohato.doves;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nekohato.game.Description;
import nekohato.game.Message;
import nekohato.game.Rules;
import nekohato.game.UnreadableException;

/** Tokyo Doves, as a record sees it. */
public final class DovesRules implements Rules {
  static final String NAME = "doves";

  /**
   * The game that these headers describe, for a question about a position: no dice decide its turn.
   *
   * @throws UnreadableException as {@link #start} does
   */
  public static DovesGame at(Map<String, String> headers) {
    return DovesGame.start(Start.read(headers, Start.SEATS));
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Description description() {
    int seats = Start.SEATS.size();
    return new Description(
        NAME, Message.of("doves.title"), false, seats, seats, Start.OPTIONS, List.of(), List.of());
  }

  @Override
  public Map<String, String> defaults() {
    return Start.read(Map.of(), Start.SEATS).headers();
  }

  @Override
  public DovesGame start(int players, Map<String, String> headers) {
    if (players != 0 && players != Side.values().length) {
      throw new UnreadableException(Message.of("doves.two-players", players)).inHeader("players");
    }
    return DovesGame.start(Start.read(headers, Start.SEATS_OR_DICE));
  }

  @Override
  public Stream<String> split(String line) {
    return Notation.split(line);
  }
}
