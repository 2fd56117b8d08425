package nekohato.host;

import nekohato.game.Message;

/** The computer cannot do what was asked. The code has a sentence in {@code messages/host}. */
public final class HostException extends RuntimeException {
  private final String code;
  private final Message problem;

  public HostException(String code, Object... arguments) {
    super(code, null, false, false);
    this.code = code;
    this.problem = Message.of("host." + code, arguments);
  }

  public String code() {
    return code;
  }

  public Message problem() {
    return problem;
  }
}
