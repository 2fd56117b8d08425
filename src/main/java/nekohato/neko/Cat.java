package nekohato.neko;

import java.util.List;
import nekohato.game.Message;

/** A cat chip, which may have a red frame. */
public record Cat(String kind, boolean red) {
  static final List<String> USUAL_KINDS = List.of("black", "white", "calico");

  /** A kind in a sentence: the usual ones are translated, and any other is the owner's own word. */
  public static Message label(String kind) {
    return USUAL_KINDS.contains(kind)
        ? Message.of("neko.kind." + kind)
        : Message.of("game.text", kind);
  }

  public Message label() {
    return Chip.cat(this).label();
  }

  @Override
  public String toString() {
    return Chip.cat(this).details();
  }
}
