package nekohato.dice.gpio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import nekohato.dice.Device;
import nekohato.dice.Device.State;
import nekohato.dice.RecordingListener;
import nekohato.dice.Signal;
import nekohato.dice.gpio.MockPi.Switch;
import nekohato.game.Message;
import nekohato.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GpioSourceTest {
  @TempDir Path root;
  private final MockPi pi = new MockPi();
  private final RecordingListener heard = new RecordingListener();

  @Test
  void readsKeysShowsSignalsAndLeavesTheLightsOff() throws IOException {
    makePi();
    try (var source = start("buttons", pi::open)) {
      heard.awaitDevice(GpioSource.ID, State.READY);
      source.signal(GpioSource.ID, Signal.THROW_NOW);
      await().until(() -> pi.isHigh(17));

      var three = new Switch(13, MockPi.GROUND);
      pi.close(three);
      // The lights are polled with the keys, so a flash that has ended shows that time has passed.
      source.signal(GpioSource.ID, Signal.ACCEPTED);
      await().pollInterval(Duration.ofMillis(10)).until(() -> pi.isHigh(27));
      await().until(() -> !pi.isHigh(27));
      pi.release(three);

      heard.awaitEvents("3");
    }
    assertThat(pi.isHigh(17)).isFalse();
  }

  @Test
  void offAPiItSaysSoOnceAndTouchesNothing() {
    start("keypad", pi::open).close();

    assertThat(heard.changes())
        .containsExactly(GpioSource.device(State.UNAVAILABLE, Message.of("gpio.not-a-pi")));
    assertThat(pi.usedPins()).isEmpty();
  }

  @Test
  void withNothingWiredThereIsNoDevice() throws IOException {
    makePi();

    start("none", pi::open).close();

    assertThat(heard.changes()).isEmpty();
    assertThat(pi.usedPins()).isEmpty();
  }

  @Test
  void aFailureIsToldOnceAndTriedAgain() throws IOException {
    makePi();
    var attempts = new AtomicInteger();
    Supplier<Header> faulty =
        () -> {
          if (attempts.incrementAndGet() < 4) {
            throw new ExceptionInInitializerError(new IllegalStateException("no library"));
          }
          return pi.open();
        };

    try (var source = start("keypad", faulty)) {
      heard.awaitDevice(GpioSource.ID, State.READY);
    }

    assertThat(heard.changes())
        .extracting(Device::detail)
        .containsExactly(Message.of("gpio.failed", "no library"), null);
  }

  private GpioSource start(String keys, Supplier<Header> pins) {
    var settings = GpioSettings.of(Settings.parse("[gpio]\nkeys = '" + keys + "'"));
    var source = new GpioSource(settings, new PiModel(root), pins, Duration.ofMillis(10));
    source.start(heard);
    return source;
  }

  private void makePi() throws IOException {
    Path tree = Files.createDirectories(root.resolve("sys/firmware/devicetree/base"));
    Files.writeString(tree.resolve("model"), "Raspberry Pi 5 Model B Rev 1.0\0");
    Files.createFile(Files.createDirectory(root.resolve("dev")).resolve("gpiochip0"));
  }
}
