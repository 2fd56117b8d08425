package nekohato.table.devices;

import java.util.List;
import nekohato.dice.Device;
import nekohato.dice.DiceListener;
import nekohato.dice.DiceSource;
import nekohato.game.Roll;

/** Carries what one kind of die says over to the dispatcher's thread. */
record SourceListener(DiceDispatcher dispatcher, DiceSource driver) implements DiceListener {
  @Override
  public void changed(Device device) {
    dispatcher.changed(device, driver);
  }

  @Override
  public void removed(String deviceId) {
    dispatcher.removed(deviceId);
  }

  @Override
  public void heard(String deviceId, String line) {
    dispatcher.heard(deviceId, line);
  }

  @Override
  public void thrown(String deviceId, List<Integer> faces) {
    if (faces.isEmpty() || !faces.stream().allMatch(Roll::isFace)) {
      unsure(deviceId);
    } else {
      dispatcher.thrown(deviceId, List.copyOf(faces));
    }
  }

  @Override
  public void unsure(String deviceId) {
    dispatcher.tell(deviceId, (setup, source) -> setup.decline("unsure", source));
  }

  @Override
  public void lost(String deviceId) {
    dispatcher.tell(deviceId, RollCollector::lost);
  }

  @Override
  public void takeBack(String deviceId) {
    dispatcher.tell(deviceId, RollCollector::takeBack);
  }
}
