package nekohato.vision.board.scene;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Locale;
import java.util.Objects;
import java.util.SplittableRandom;

/** The invented art of one box, all from a seed. It draws in units of one cell. */
public record Style(long seed) {
  static final int SIDE = 6;

  /** The same numbers whenever it is asked about the same things. */
  SplittableRandom random(Object... about) {
    return new SplittableRandom(seed * 0x9E3779B97F4A7C15L + Objects.hash(about)).split();
  }

  /** A chip's width, in cells. */
  double chipSize() {
    return random("size").nextDouble(0.86, 0.97);
  }

  void table(Graphics2D g, double reach) {
    var random = random("table");
    Color base = colour(random, 0.1, 0.55, 0.3, 0.75);
    g.setColor(base);
    g.fill(new Rectangle2D.Double(-reach, -reach, 2 * reach, 2 * reach));
    for (int streaks = random.nextInt(4) * 80; streaks > 0; streaks--) {
      g.setColor(new Color(0, 0, 0, random.nextInt(4, 22)));
      g.fill(
          new Ellipse2D.Double(
              random.nextDouble(-reach - 3, reach),
              random.nextDouble(-reach, reach),
              random.nextDouble(2, 8),
              random.nextDouble(0.03, 0.3)));
    }
  }

  /** The board, with its grid from 0, 0 to 6, 6. */
  void board(Graphics2D g) {
    var random = random("board");
    double margin = random.nextDouble(0.25, 0.8);
    g.setColor(colour(random, 0.2, 0.8, 0.35, 0.9));
    g.fill(new Rectangle2D.Double(-margin, -margin, SIDE + 2 * margin, SIDE + 2 * margin));
    for (int dots = random.nextInt(4) * 200; dots > 0; dots--) {
      g.setColor(colour(random, 0.3, 0.9, 0.4, 1));
      double size = random.nextDouble(0.04, 0.14);
      double far = SIDE + margin - size;
      g.fill(
          new Rectangle2D.Double(
              random.nextDouble(-margin, far), random.nextDouble(-margin, far), size, size));
    }
    boolean dark = random.nextInt(5) == 0;
    Color paper = dark ? colour(random, 0.2, 0.6, 0.25, 0.4) : colour(random, 0, 0.35, 0.75, 0.92);
    Color ink = dark ? colour(random, 0, 0.3, 0.75, 0.95) : colour(random, 0, 0.7, 0.15, 0.45);
    Color other = mix(paper, colour(random, 0.3, 0.7, 0.5, 1), random.nextDouble(0.3));
    double print = random.nextDouble(0.2, 0.34);
    g.setStroke(new BasicStroke((float) random.nextDouble(0.012, 0.05)));
    for (int row = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++) {
        var cell = new Rectangle2D.Double(column, row, 1, 1);
        g.setColor((row + column) % 2 == 0 ? paper : other);
        g.fill(cell);
        g.setColor(ink);
        g.draw(cell);
        g.fill(text((row + 1) + "-" + (column + 1), print, column + 0.5, row + 0.5));
      }
    }
  }

  /** A chip or card, one unit wide, around the origin. */
  void piece(Graphics2D g, String name) {
    String[] words = name.split(" ", -1);
    switch (words[0]) {
      case "road" -> road(g, words[1]);
      case "base" -> {
        int seat = words[1].charAt(0) - '0';
        float hue = random("bases").nextFloat() + seat * 0.382f;
        face(g, Color.getHSBColor(hue, 0.65f, 0.7f));
        g.setColor(random("seat").nextBoolean() ? Color.WHITE : Color.BLACK);
        g.fill(text(words[1], 0.5, 0, 0));
      }
      case "cat" -> {
        face(g, colour(random("cats"), 0.1, 0.4, 0.55, 0.9));
        sprite(g, random("cat", words[1]));
        if (words.length > 2) {
          double width = random("frame").nextDouble(0.05, 0.09);
          g.setColor(new Color(215, 30, 35));
          g.setStroke(new BasicStroke((float) width));
          g.draw(new Rectangle2D.Double(width / 2 - 0.5, width / 2 - 0.5, 1 - width, 1 - width));
        }
      }
      default -> {
        if (name.length() == 1) {
          dove(g, name);
        } else {
          face(g, colour(random("plain"), 0.05, 0.3, 0.85, 0.97));
          sprite(g, random(name));
        }
      }
    }
  }

  private void road(Graphics2D g, String ends) {
    var random = random("roads");
    boolean dark = random.nextBoolean();
    face(g, dark ? colour(random, 0.3, 0.8, 0.15, 0.45) : colour(random, 0.2, 0.6, 0.7, 0.9));
    g.setColor(dark ? colour(random, 0, 0.6, 0.8, 1) : colour(random, 0.2, 0.8, 0.2, 0.45));
    float width = (float) random.nextDouble(0.09, 0.3);
    boolean dotted = random.nextInt(3) == 0;
    g.setStroke(new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
    g.fill(new Ellipse2D.Double(-width / 2, -width / 2, width, width));
    for (int end : ends.chars().toArray()) {
      double x = end == 'E' ? 0.5 : end == 'W' ? -0.5 : 0;
      double y = end == 'S' ? 0.5 : end == 'N' ? -0.5 : 0;
      if (dotted) {
        for (double along = 0.28; along < 0.9; along += 0.28) {
          g.fill(new Ellipse2D.Double(x * along - 0.06, y * along - 0.06, 0.12, 0.12));
        }
      } else {
        g.draw(new Line2D.Double(0, 0, x, y));
      }
    }
    for (int specks = random.nextInt(3) * 8; specks > 0; specks--) {
      g.fill(
          new Ellipse2D.Double(
              random.nextDouble(-0.48, 0.45), random.nextDouble(-0.48, 0.45), 0.025, 0.025));
    }
  }

  /** The two sides share their art, and differ in the colour of the card or of its border. */
  private void dove(Graphics2D g, String letter) {
    var random = random("doves");
    boolean red = Character.isUpperCase(letter.charAt(0));
    Color side =
        Color.getHSBColor(
            (float) (random.nextDouble(-0.03, 0.03) + (red ? 0 : 0.36)),
            (float) random.nextDouble(0.5, 0.85),
            (float) random.nextDouble(0.55, 0.85));
    face(g, side);
    if (random.nextBoolean()) {
      g.setColor(colour(random, 0, 0.1, 0.88, 0.96));
      g.fill(new Rectangle2D.Double(-0.4, -0.4, 0.8, 0.8));
    }
    sprite(g, random("dove", letter.toUpperCase(Locale.ROOT)));
    g.setColor(Color.BLACK);
    g.fill(text(letter.toUpperCase(Locale.ROOT), 0.16, -0.33, -0.33));
  }

  private static void face(Graphics2D g, Color colour) {
    g.setColor(colour);
    g.fill(new Rectangle2D.Double(-0.5, -0.5, 1, 1));
  }

  private void sprite(Graphics2D g, SplittableRandom random) {
    int dots = 6 + 2 * random("dots").nextInt(3);
    boolean round = random("round").nextInt(3) == 0;
    Color[] inks = {colour(random, 0.3, 0.9, 0.15, 0.9), colour(random, 0, 0.9, 0.1, 1)};
    double size = 0.64 / dots;
    for (int row = 0; row < dots; row++) {
      for (int column = 0; column < dots / 2; column++) {
        int ink = random.nextInt(10);
        if (ink < 7) {
          g.setColor(inks[ink < 5 ? 0 : 1]);
          for (double x : new double[] {column * size - 0.32, 0.32 - (column + 1) * size}) {
            double y = row * size - 0.32;
            g.fill(
                round
                    ? new Ellipse2D.Double(x - size / 4, y - size / 4, size * 1.5, size * 1.5)
                    : new Rectangle2D.Double(x, y, size * 1.05, size * 1.05));
          }
        }
      }
    }
  }

  private Shape text(String text, double size, double x, double y) {
    var random = random("font");
    String family = new String[] {Font.SANS_SERIF, Font.SERIF, Font.MONOSPACED}[random.nextInt(3)];
    Shape outline =
        new Font(family, random.nextInt(2), 100)
            .createGlyphVector(new FontRenderContext(null, true, true), text)
            .getOutline();
    var place = AffineTransform.getTranslateInstance(x, y);
    place.scale(size / 100, size / 100);
    place.translate(-outline.getBounds2D().getCenterX(), -outline.getBounds2D().getCenterY());
    return place.createTransformedShape(outline);
  }

  private static Color colour(
      SplittableRandom random, double pale, double vivid, double dark, double bright) {
    return Color.getHSBColor(
        random.nextFloat(),
        (float) random.nextDouble(pale, vivid),
        (float) random.nextDouble(dark, bright));
  }

  private static Color mix(Color a, Color b, double share) {
    return new Color(
        (int) (a.getRed() + share * (b.getRed() - a.getRed())),
        (int) (a.getGreen() + share * (b.getGreen() - a.getGreen())),
        (int) (a.getBlue() + share * (b.getBlue() - a.getBlue())));
  }
}
