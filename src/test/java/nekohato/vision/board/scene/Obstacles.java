package nekohato.vision.board.scene;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import java.util.SplittableRandom;
import nekohato.vision.board.grid.Point;

/** Things that get between the camera and the game. */
final class Obstacles {
  private Obstacles() {}

  static void hand(Graphics2D g, Point at, SplittableRandom random) {
    g.translate(at.x(), at.y());
    g.rotate(Math.atan2(at.y(), at.x()) + random.nextDouble(-0.3, 0.3));
    g.setColor(new Color(0, 0, 0, 45));
    g.fill(new RoundRectangle2D.Double(-0.6, -0.5, 9, 1.5, 1.2, 1.2));
    g.setColor(
        Color.getHSBColor(
            0.06f, (float) random.nextDouble(0.25, 0.55), (float) random.nextDouble(0.4, 0.92)));
    g.fill(new Ellipse2D.Double(-0.85, -0.8, 1.9, 1.6));
    g.fill(new RoundRectangle2D.Double(0, -0.55, 9, 1.1, 0.5, 0.5));
    for (int finger = 0; finger < 4; finger++) {
      g.fill(
          new RoundRectangle2D.Double(
              -random.nextDouble(1.2, 1.7), -0.7 + finger * 0.36, 1.6, 0.3, 0.3, 0.3));
    }
  }

  static void mug(Graphics2D g, Point at, SplittableRandom random) {
    g.translate(at.x(), at.y());
    g.rotate(random.nextDouble(2 * Math.PI));
    g.setColor(Color.getHSBColor(random.nextFloat(), random.nextFloat() * 0.6f, 0.9f));
    g.fill(new Ellipse2D.Double(-0.85, -0.85, 1.7, 1.7));
    g.fill(new RoundRectangle2D.Double(0.7, -0.12, 0.6, 0.24, 0.2, 0.2));
    g.setColor(new Color(70, 40, 20));
    g.fill(new Ellipse2D.Double(-0.7, -0.7, 1.4, 1.4));
  }
}
