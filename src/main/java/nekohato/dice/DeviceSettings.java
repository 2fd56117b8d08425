package nekohato.dice;

import nekohato.dice.bluetooth.BluetoothSettings;
import nekohato.dice.gpio.GpioSettings;
import nekohato.dice.serial.SerialSettings;
import nekohato.settings.Settings;
import nekohato.vision.camera.CameraSettings;

/** The sections of the settings that the page can change too. */
public record DeviceSettings(
    SerialSettings serial, GpioSettings gpio, BluetoothSettings bluetooth, CameraSettings camera) {
  public static DeviceSettings of(Settings settings) {
    return new DeviceSettings(
        SerialSettings.of(settings),
        GpioSettings.of(settings),
        BluetoothSettings.of(settings),
        CameraSettings.of(settings));
  }
}
