package nekohato.table.devices;

/** A request about dice that cannot be met. Its code has a sentence in {@code messages/dice}. */
public final class DiceException extends RuntimeException {
  static final String NOT_HELD = "not-held";
  static final String NOT_IN_SETUP = "not-in-setup";
  public static final String UNKNOWN_SOURCE = "unknown-source";

  private final String code;

  DiceException(String code) {
    super(code);
    this.code = code;
  }

  public String code() {
    return code;
  }
}
