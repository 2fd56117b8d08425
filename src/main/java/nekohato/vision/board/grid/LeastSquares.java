package nekohato.vision.board.grid;

/** A small weighted linear least-squares problem, gathered one equation at a time. */
public final class LeastSquares {
  private final int size;
  private final double[][] rows;

  public LeastSquares(int unknowns) {
    size = unknowns;
    rows = new double[size][size + 1];
  }

  public void add(double[] coefficients, double value, double weight) {
    for (int i = 0; i < size; i++) {
      double scaled = weight * coefficients[i];
      double[] row = rows[i];
      for (int j = i; j < size; j++) {
        row[j] += scaled * coefficients[j];
      }
      row[size] += scaled * value;
    }
  }

  /** Draws one unknown towards zero. */
  public void damp(int unknown, double weight) {
    rows[unknown][unknown] += weight;
  }

  /** The best values. It can be asked once. */
  public double[] solve() {
    for (int i = 0; i < size; i++) {
      rows[i][i] += 1e-9;
      for (int below = i + 1; below < size; below++) {
        double factor = rows[i][below] / rows[i][i];
        for (int j = below; j <= size; j++) {
          rows[below][j] -= factor * rows[i][j];
        }
      }
    }
    double[] solution = new double[size];
    for (int i = size - 1; i >= 0; i--) {
      double rest = rows[i][size];
      for (int j = i + 1; j < size; j++) {
        rest -= rows[i][j] * solution[j];
      }
      solution[i] = rest / rows[i][i];
    }
    return solution;
  }
}
