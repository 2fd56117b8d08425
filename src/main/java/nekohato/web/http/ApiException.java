package nekohato.web.http;

import nekohato.game.Message;

/** Ends a request with a status, a stable reason, and a sentence that says what to do. */
public final class ApiException extends RuntimeException {
  private final int status;
  private final String reason;
  private final Message problem;

  public ApiException(int status, String reason, Message problem) {
    super(reason, null, false, false);
    this.status = status;
    this.reason = reason;
    this.problem = problem;
  }

  /** For a field or parameter that is missing or has an impossible value. */
  public static ApiException badField(String name) {
    return new ApiException(400, "unreadable", Message.of("web.bad-field", name));
  }

  /** For a reason whose sentence is under the same name in {@code messages/web}. */
  public static ApiException of(int status, String reason, Object... arguments) {
    return new ApiException(status, reason, Message.of("web." + reason, arguments));
  }

  int status() {
    return status;
  }

  String reason() {
    return reason;
  }

  Message problem() {
    return problem;
  }
}
