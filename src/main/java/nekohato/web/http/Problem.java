package nekohato.web.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import nekohato.game.Message;
import nekohato.game.Refusal;
import nekohato.game.UnreadableException;
import nekohato.text.Language;
import org.jspecify.annotations.Nullable;

/**
 * The body of every error.
 *
 * @param translations the message in every language, so that a page can follow a switch
 * @param withoutLine the cause alone, where the message begins with its line
 * @param id the table that stands in the request's way
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Problem(
    String reason,
    String message,
    Message translations,
    @Nullable List<String> cells,
    @Nullable List<Problem> faults,
    @Nullable Integer line,
    @Nullable Message withoutLine,
    @Nullable String id) {

  static Problem of(String reason, Message message, @Nullable String id, Language language) {
    return new Problem(reason, language.say(message), message, null, null, null, null, id);
  }

  /** The line is 0 for a move that was sent alone. */
  static Problem of(Refusal refusal, int line, Language language) {
    return located(refusal.code(), refusal.message(), line, refusal.cells(), null, language);
  }

  static Problem of(UnreadableException failure, Language language) {
    List<Problem> faults = failure.faults().stream().map(it -> of(it, 0, language)).toList();
    return located(
        "unreadable",
        failure.detail(),
        failure.line(),
        null,
        faults.isEmpty() ? null : faults,
        language);
  }

  private static Problem located(
      String reason,
      Message cause,
      int line,
      @Nullable List<String> cells,
      @Nullable List<Problem> faults,
      Language language) {
    Message whole = line == 0 ? cause : Message.of("game.on-line", line, cause);
    return new Problem(
        reason,
        language.say(whole),
        whole,
        cells,
        faults,
        line == 0 ? null : line,
        line == 0 ? null : cause,
        null);
  }
}
