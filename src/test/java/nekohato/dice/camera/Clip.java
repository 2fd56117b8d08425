package nekohato.dice.camera;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import nekohato.dice.camera.scene.DiceScene;

/** Films a tray, step by step, with fresh sensor noise in every frame. */
public final class Clip {
  public static final int RATE = 10;
  public static final int WIDTH = 400;
  public static final int HEIGHT = 300;
  public static final int EDGE = 40;

  private static final Color SKIN = new Color(0xd9a383);

  /** Each frame takes its noise from further along. */
  private static final byte[] NOISE = new byte[4 * WIDTH * HEIGHT];

  static {
    new Random(1).nextBytes(NOISE);
  }

  private final UnaryOperator<DiceScene> style;
  private final List<BufferedImage> frames = new ArrayList<>();
  private List<Placed> dice = List.of();
  private BufferedImage scene;
  private Consumer<Graphics2D> cover = pen -> {};
  private double light = 1;

  /** A die on the tray's floor. */
  public record Placed(int face, int x, int y, int degrees) {}

  public Clip(UnaryOperator<DiceScene> style) {
    this.style = style;
    lay();
  }

  public static Placed die(int face, int x, int y) {
    return new Placed(face, x, y, x + y);
  }

  public List<BufferedImage> frames() {
    return frames;
  }

  /** From the next frame on, these dice lie there and no others. */
  public Clip lay(Placed... lying) {
    dice = List.of(lying);
    DiceScene drawn = style.apply(new DiceScene(WIDTH, HEIGHT));
    dice.forEach(die -> drawn.die(die.x, die.y, EDGE, die.face, die.degrees));
    scene = drawn.draw();
    return this;
  }

  public Clip hold(double seconds) {
    for (int frame = 0; frame < seconds * RATE; frame++) {
      frames.add(shoot());
    }
    return this;
  }

  /** The dice tumble in from the top, beside any that lie there, and come to rest. */
  public Clip toss(Placed... landing) {
    List<Placed> lying = dice;
    for (int away = 2; away >= 0; away--) {
      var all = new ArrayList<>(lying);
      for (Placed die : landing) {
        all.add(
            new Placed(
                (die.face + away - 1) % 6 + 1, die.x, die.y - 45 * away, die.degrees + 30 * away));
      }
      lay(all.toArray(Placed[]::new)).hold(0.1);
    }
    return hold(1.2);
  }

  /** An arm comes from below, and its hand stays over this point until {@link #withdraw}. */
  public Clip reach(int x, int y) {
    hand(x, (y + HEIGHT) / 2 + 40).hold(0.1);
    return hand(x, y).hold(0.1);
  }

  public Clip withdraw() {
    hand(WIDTH / 2, HEIGHT).hold(0.1);
    cover = pen -> {};
    return hold(0.1);
  }

  /** A hand takes every die, and the tray is bare for only a moment. */
  public Clip gather() {
    return reach(dice.get(0).x, dice.get(0).y).lay().hold(0.1).withdraw();
  }

  /** Times the usual brightness. */
  public Clip light(double gain) {
    light = gain;
    return this;
  }

  /** Somebody leans over one side of the tray. */
  public Clip shade() {
    return cover(
        pen -> {
          pen.setPaint(
              new GradientPaint(80, 0, new Color(0, 0, 0, 110), 260, 0, new Color(0, true)));
          pen.fillRect(0, 0, WIDTH, HEIGHT);
        });
  }

  public Clip cover(Consumer<Graphics2D> drawing) {
    cover = drawing;
    return this;
  }

  /** As MJPEG, which ffmpeg reads. */
  public Path write(Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      for (BufferedImage frame : frames) {
        out.write(DiceScene.encode(frame, "jpeg"));
      }
    }
    return file;
  }

  private Clip hand(int x, int y) {
    return cover(
        pen -> {
          pen.setPaint(new GradientPaint(x - 50f, 0, SKIN, x + 90f, 0, SKIN.darker()));
          pen.fillRect(x - 32, y, 64, HEIGHT);
          pen.fillOval(x - 50, y - 45, 100, 110);
          for (int finger = 0; finger < 4; finger++) {
            pen.fillRoundRect(x - 46 + finger * 24, y - 85, 20, 80, 20, 20);
          }
        });
  }

  private BufferedImage shoot() {
    var frame = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D pen = frame.createGraphics();
    pen.drawImage(scene, 0, 0, null);
    cover.accept(pen);
    pen.dispose();
    byte[] samples = ((DataBufferByte) frame.getRaster().getDataBuffer()).getData();
    int start = 97 * frames.size();
    for (int i = 0; i < samples.length; i++) {
      int level = (int) (Byte.toUnsignedInt(samples[i]) * light) + NOISE[start + i] / 24;
      samples[i] = (byte) Math.max(0, Math.min(255, level));
    }
    return frame;
  }
}
