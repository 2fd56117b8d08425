package nekohato.neko.infer;

import java.util.List;
import nekohato.game.Inference;
import nekohato.game.Message;
import nekohato.game.Observation;
import nekohato.game.Refusal;
import nekohato.neko.NekoGame;

/** Tells whether the table has changed. */
public final class NekoInference {
  private NekoInference() {}

  public static Inference infer(NekoGame game, Observation seen) {
    return game.cells().equals(seen.cells())
        ? new Inference.Unchanged()
        : new Inference.Undecided(
            new Refusal("too-long", List.of(), Message.of("game.too-long")), null);
  }
}
