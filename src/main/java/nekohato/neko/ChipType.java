package nekohato.neko;

import java.util.Locale;
import nekohato.game.Message;

/** The five types of hand chip. */
public enum ChipType {
  ROAD,
  CAT,
  CAN,
  GOD,
  WIZARD;

  /** Roads and cats are placed; the others are used. */
  boolean isPlaced() {
    return this == ROAD || this == CAT;
  }

  Message label() {
    return Message.of("neko.chip." + this);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
