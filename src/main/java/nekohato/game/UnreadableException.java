package nekohato.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Input that is no move, position, set-up or record. An illegal move is a {@link Refusal}. */
public final class UnreadableException extends RuntimeException {
  private final Message problem;
  private final List<Refusal> faults;
  private final @Nullable String header;
  private final int line;

  public UnreadableException(Message problem) {
    this(problem, List.of());
  }

  /** For an unsound position, with each thing that is wrong with it. */
  public UnreadableException(Message problem, List<Refusal> faults) {
    this(problem, faults, null, 0);
  }

  private UnreadableException(
      Message problem, List<Refusal> faults, @Nullable String header, int line) {
    super(problem.key() + " " + problem.arguments());
    this.problem = problem;
    this.faults = List.copyOf(faults);
    this.header = header;
    this.line = line;
  }

  /** The same problem, blamed on a header so that the record can find its line. */
  public UnreadableException inHeader(String name) {
    return new UnreadableException(problem, faults, name, line);
  }

  public UnreadableException onLine(int number) {
    return new UnreadableException(problem, faults, header, number);
  }

  /** The cause, after its line when that is known. */
  public Message problem() {
    return line == 0 ? problem : Message.of("game.on-line", line, problem);
  }

  /** The cause alone, for input that the user never saw as lines. */
  public Message detail() {
    return problem;
  }

  public List<Refusal> faults() {
    return faults;
  }

  public @Nullable String header() {
    return header;
  }

  /** Counted from 1; 0 when the input has no lines. */
  public int line() {
    return line;
  }
}
