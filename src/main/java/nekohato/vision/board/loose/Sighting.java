package nekohato.vision.board.loose;

import nekohato.vision.board.grid.Homography;
import nekohato.vision.board.grid.Point;

/**
 * A place in a picture that looks like some taught piece.
 *
 * @param view from the piece's cell, with its corners at 0 and 1, to the picture
 */
record Sighting(Homography view, double cost) {
  Point centre() {
    return view.apply(0.5, 0.5);
  }

  double width() {
    return Math.sqrt(view.corners(1, 1).area());
  }

  boolean overlaps(Point other) {
    return centre().distance(other) < 0.7 * width();
  }
}
