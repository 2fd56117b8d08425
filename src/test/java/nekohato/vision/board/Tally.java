package nekohato.vision.board;

import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import nekohato.vision.board.grid.Cell;

/** Counts right, asked and wrong answers apart. */
public final class Tally {
  public int boards;
  public int found;

  /** Boards with no wrong answer, and no question but those that their labels expect. */
  public int perfect;

  public int pieces;
  public int right;
  public int asked;
  public int wrong;
  public int emptyAsked;
  public int emptyWrong;
  public int untaught;
  public int untaughtWrong;

  /**
   * Counts a reading against labels, where * is not judged and ? should be asked.
   *
   * @return the cells that differ
   */
  public Set<Cell> add(BoardReading reading, Map<Cell, String> labels) {
    Map<Cell, String> answers = reading.answers();
    Set<Cell> cells = new TreeSet<>(labels.keySet());
    cells.addAll(answers.keySet());
    Set<Cell> missed = new TreeSet<>();
    for (Cell cell : cells) {
      String label = labels.getOrDefault(cell, "");
      String answer = reading.found() ? answers.getOrDefault(cell, "") : "?";
      if (!label.equals("*")) {
        count(label, answer);
        if (!answer.equals(label)) {
          missed.add(cell);
        }
      }
    }
    boards++;
    found += reading.found() ? 1 : 0;
    perfect += reading.found() && missed.isEmpty() ? 1 : 0;
    return missed;
  }

  private void count(String label, String answer) {
    boolean question = answer.equals("?");
    if (label.equals("?")) {
      untaught++;
      untaughtWrong += question ? 0 : 1;
    } else if (label.isEmpty()) {
      emptyAsked += question ? 1 : 0;
      emptyWrong += question ? 0 : 1;
    } else {
      pieces++;
      right += answer.equals(label) ? 1 : 0;
      asked += question ? 1 : 0;
      wrong += question || answer.equals(label) ? 0 : 1;
    }
  }

  public int allWrong() {
    return wrong + emptyWrong + untaughtWrong;
  }

  @Override
  public String toString() {
    return ("boards %d, found %d, perfect %d; pieces %d: right %d, asked %d, wrong %d;"
            + " empty: asked %d, wrong %d; untaught %d: not asked %d")
        .formatted(
            boards,
            found,
            perfect,
            pieces,
            right,
            asked,
            wrong,
            emptyAsked,
            emptyWrong,
            untaught,
            untaughtWrong);
  }
}
