package nekohato.vision.board.cells;

import nekohato.vision.board.lesson.PieceNames;

/**
 * An example, laid on a patch as well as it goes.
 *
 * @param handicap a cost for being unlikely, which counts against rivals only
 */
record Fit(Example example, Pose pose, Comparison comparison, double handicap) {
  String name() {
    return PieceNames.turned(example.name, pose.quarters());
  }

  boolean isEmpty() {
    return example.name.isEmpty();
  }

  double cost(Gain gain) {
    return comparison.cost(gain) + handicap;
  }

  /** What the rival would cost on a perfect picture of this example. */
  double separation(Fit rival) {
    return rival
        .example
        .at(example.cell, pose.relative(rival.pose), rival.example.window)
        .comparison
        .cost(Gain.NONE);
  }

  Fit handicapped(double cost) {
    return new Fit(example, pose, comparison, cost);
  }
}
