package nekohato.dice.camera;

import java.util.Optional;
import nekohato.dice.Device;
import nekohato.dice.Device.State;
import nekohato.dice.DiceListener;
import nekohato.dice.DiceSource;
import nekohato.dice.Shelf;
import nekohato.game.Message;
import nekohato.vision.camera.Camera;
import nekohato.vision.camera.Frame;
import org.jspecify.annotations.Nullable;

/** The camera as a source of throws. Starting and closing it starts and closes the camera. */
public final class TraySource implements DiceSource {
  static final String ID = "camera:tray";
  private static final String AREA = "area";

  private final Camera camera;
  private final Shelf shelf;
  private volatile Area area = Area.WHOLE;
  private volatile @Nullable Sighting sighting;

  /**
   * For the host's preview.
   *
   * @param problem why there is no picture
   * @param sighting within the area; null when there is no picture
   * @param frames how many the camera has given since the service started
   */
  public record View(
      boolean enabled,
      @Nullable Message problem,
      Area area,
      @Nullable Sighting sighting,
      long frames) {}

  public TraySource(Camera camera, Shelf shelf) {
    this.camera = camera;
    this.shelf = shelf;
  }

  @Override
  public void start(DiceListener listener) {
    area = Optional.ofNullable(shelf.all().get(AREA)).map(Area::read).orElse(Area.WHOLE);
    var watcher = new Watcher(listener);
    watcher.changed();
    camera.listen(watcher);
    camera.start();
  }

  public View view() {
    return new View(
        camera.settings().enabled(),
        camera.problem().orElse(null),
        area,
        sighting,
        camera.frames());
  }

  /** The latest whole frame, as a JPEG. */
  public Optional<byte[]> frame() {
    return camera.frame();
  }

  public synchronized void mark(Area marked) {
    shelf.put(AREA, marked.text());
    area = marked;
  }

  @Override
  public void close() {
    camera.close();
  }

  private final class Watcher implements Camera.Listener {
    private final DiceListener listener;
    private @Nullable Tray tray;
    private boolean listed;

    Watcher(DiceListener listener) {
      this.listener = listener;
    }

    @Override
    public void see(Frame frame) {
      Camera.Use use = camera.use();
      if (use == Camera.Use.BOARD || (use != Camera.Use.DICE && area.equals(Area.WHOLE))) {
        tray = null;
        sighting = Sighting.of(frame.thumbnail(), Sighting.NOTHING);
        return;
      }
      if (tray == null) {
        tray = new Tray(listener, camera.settings().rate());
      }
      sighting = tray.see(frame.pixels(), area);
    }

    @Override
    public void changed() {
      tray = null;
      sighting = null;
      boolean enabled = camera.settings().enabled();
      if (enabled) {
        State state = camera.frame().isPresent() ? State.READY : State.WAITING;
        listener.changed(
            new Device(ID, "camera", "Tray camera", state, camera.problem().orElse(null), null));
      } else if (listed) {
        listener.removed(ID);
      }
      listed = enabled;
    }
  }
}
