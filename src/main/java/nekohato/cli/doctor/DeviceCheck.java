package nekohato.cli.doctor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nekohato.dice.bluetooth.BluetoothSettings;
import nekohato.dice.bluetooth.Radio;
import nekohato.dice.gpio.GpioSettings;
import nekohato.dice.gpio.PiModel;
import nekohato.game.Message;
import nekohato.host.Finding;
import nekohato.vision.camera.Camera;
import nekohato.vision.camera.CameraSettings;

/** Whether the GPIO pins, the Bluetooth radio and the camera work. */
record DeviceCheck(Optional<RunningService> service) {
  private static final String GPIO = "gpio";
  private static final String BLUETOOTH = "bluetooth";
  private static final String CAMERA = "camera";

  /** How the service is getting on with the ports that it has opened. */
  List<Finding> serialDice() {
    return fromService("serial", true);
  }

  List<Finding> gpio(GpioSettings settings, PiModel board) {
    Optional<String> pi = board.raspberryPi();
    if (!settings.enabled()) {
      return List.of(Finding.note(GPIO, pi.isPresent() ? "no-keys" : "not-a-pi", pi.orElse("")));
    }
    List<Finding> live = fromService(GPIO, true);
    return live.isEmpty()
        ? List.of(judge(board.obstacle(), true, Finding.ok(GPIO, "pins", pi.orElse(""))))
        : live;
  }

  List<Finding> bluetooth(BluetoothSettings settings) {
    // A die that is asleep is no problem, but with dice chosen a radio that is off is one.
    List<Finding> dice = fromService(BLUETOOTH, false);
    Optional<Message> obstacle = settings.obstacle().or(() -> Radio.obstacle(settings));
    var findings = new ArrayList<Finding>();
    findings.add(judge(obstacle, !dice.isEmpty(), Finding.ok(BLUETOOTH, "radio")));
    if (obstacle.isEmpty()) {
      findings.addAll(dice);
    }
    return findings;
  }

  List<Finding> camera(CameraSettings settings, Account account) {
    if (!settings.enabled()) {
      return List.of(Finding.note(CAMERA, "no-camera"));
    }
    List<Finding> live = fromService(CAMERA, true);
    if (!live.isEmpty()) {
      return live;
    }
    try {
      // The settings name a program, which root must not run on another user's word.
      if (account.isSelf()) {
        return List.of(judge(Camera.obstacle(settings), true, Finding.ok(CAMERA, "picture")));
      }
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
    }
    return List.of(Finding.note(CAMERA, "camera-not-tried"));
  }

  private List<Finding> fromService(String kind, boolean needed) {
    return service.map(it -> it.findings(kind, needed)).orElse(List.of());
  }

  private static Finding judge(Optional<Message> obstacle, boolean needed, Finding fine) {
    return obstacle.map(why -> Finding.lack(needed, fine.topic(), why)).orElse(fine);
  }
}
