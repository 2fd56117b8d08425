package nekohato.vision.dice;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;

/** Draws a reading over its picture. Digits are strokes, since a server may have no fonts. */
public final class Annotation {
  private static final Color SURE = new Color(0x00a040);
  private static final Color DOUBTFUL = new Color(0xe06000);

  /** A question mark and the six digits, as x and y digits on a grid of 4 by 8. A space lifts. */
  private static final String[] GLYPHS = {
    "01103041432425 2828",
    "112028",
    "0110304143070848",
    "01103041433414 344547381807",
    "38300646",
    "4000043445473808",
    "3010020718384745341405"
  };

  private Annotation() {}

  /** A copy with a ring and a label for each die: green when sure, else orange with a "?". */
  public static BufferedImage of(BufferedImage picture, Reading reading) {
    var copy =
        new BufferedImage(picture.getWidth(), picture.getHeight(), BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = copy.createGraphics();
    graphics.drawImage(picture, 0, 0, null);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    for (Die die : reading.dice()) {
      double radius = 0.75 * die.size();
      double unit = Math.max(1.5, die.size() / 22);
      Color colour = die.sure() ? SURE : DOUBTFUL;
      var ring = new Ellipse2D.Double(die.x() - radius, die.y() - radius, 2 * radius, 2 * radius);
      outline(graphics, ring, unit, colour);
      double above = die.y() - radius - 11 * unit;
      double top = above > 0 ? above : die.y() + radius + 3 * unit;
      outline(graphics, glyph(die.face(), die.x() - 2 * unit, top, unit), 1.2 * unit, colour);
      if (!die.sure()) {
        outline(graphics, glyph(0, die.x() + 5 * unit, top, unit), 1.2 * unit, colour);
      }
    }
    graphics.dispose();
    return copy;
  }

  private static Shape glyph(int index, double left, double top, double unit) {
    var path = new Path2D.Double();
    for (String stroke : GLYPHS[index].split(" ", -1)) {
      for (int i = 0; i < stroke.length(); i += 2) {
        double x = left + unit * (stroke.charAt(i) - '0');
        double y = top + unit * (stroke.charAt(i + 1) - '0');
        if (i == 0) {
          path.moveTo(x, y);
        } else {
          path.lineTo(x, y);
        }
      }
    }
    return path;
  }

  /** Edged with white, to show on any table. */
  private static void outline(Graphics2D graphics, Shape shape, double width, Color colour) {
    stroke(graphics, shape, 1.8 * width, Color.WHITE);
    stroke(graphics, shape, width, colour);
  }

  private static void stroke(Graphics2D graphics, Shape shape, double width, Color colour) {
    graphics.setStroke(
        new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.setColor(colour);
    graphics.draw(shape);
  }
}
