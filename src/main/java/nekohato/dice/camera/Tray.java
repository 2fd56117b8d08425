package nekohato.dice.camera;

import static java.util.stream.Collectors.joining;

import java.awt.image.BufferedImage;
import nekohato.dice.DiceListener;
import nekohato.vision.dice.DiceReader;
import nekohato.vision.dice.Reading;
import org.jspecify.annotations.Nullable;

/** Takes the frames of one run of the camera, and tells the listener of throws. */
final class Tray {
  private final DiceReader reader = new DiceReader();
  private final DiceListener listener;
  private final int rate;
  private ThrowDetector detector;
  private @Nullable Framing framing;

  private record Framing(Area area, int width, int height) {}

  Tray(DiceListener listener, int rate) {
    this.listener = listener;
    this.rate = rate;
    this.detector = new ThrowDetector(reader::read, rate);
  }

  /** What the marked area shows. */
  Sighting see(BufferedImage frame, Area area) {
    BufferedImage picture = area.of(frame);
    var now = new Framing(area, picture.getWidth(), picture.getHeight());
    if (!now.equals(framing)) {
      framing = now;
      detector = new ThrowDetector(reader::read, rate);
    }
    detector.see(picture).ifPresent(this::report);
    return Sighting.of(picture, detector.lying().orElse(Sighting.NOTHING));
  }

  private void report(Reading thrown) {
    String faces = thrown.faces().stream().map(String::valueOf).collect(joining(" "));
    listener.heard(TraySource.ID, thrown.sure() ? faces : faces + " ?");
    if (thrown.sure()) {
      listener.thrown(TraySource.ID, thrown.faces());
    } else {
      listener.unsure(TraySource.ID);
    }
  }
}
