package nekohato.doves;

import java.util.List;
import nekohato.game.Inference;
import nekohato.game.Message;
import nekohato.game.Observation;
import nekohato.game.Refusal;

/** Tells whether the table has changed. */
final class DovesInference {
  private DovesInference() {}

  static Inference infer(DovesGame game, Observation seen) {
    return game.cells().equals(seen.cells())
        ? new Inference.Unchanged()
        : new Inference.Undecided(
            new Refusal("too-long", List.of(), Message.of("game.too-long")), null);
  }
}
