package nekohato.dice.bluetooth;

import static nekohato.dice.RecordingListener.soon;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import nekohato.dice.Device.State;
import nekohato.dice.MemoryShelf;
import nekohato.dice.RecordingListener;
import nekohato.dice.Signal;
import nekohato.dice.bluetooth.BluetoothSource.Nearby;
import nekohato.game.Message;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BluetoothSourceTest {
  private static final String NEW = "AA:00:00:00:00:01";
  private static final String OLD = "AA:00:00:00:00:02";
  private static final String RENAMED = "AA:00:00:00:00:03";

  private final AtomicLong clock = new AtomicLong();
  private final MemoryShelf shelf = new MemoryShelf();
  private final RecordingListener heard = new RecordingListener();
  private FakeBluez bluez;
  private BluetoothSource source;

  @BeforeEach
  void startTheBus(@TempDir Path folder) throws IOException {
    bluez = new FakeBluez(folder);
    source = new BluetoothSource(new BluetoothSettings(true, bluez.address()), shelf, clock::get);
  }

  @AfterEach
  void close() {
    source.close();
    bluez.close();
  }

  @Test
  void findsBothGenerationsAndReadsTheChosenOnes() throws IOException {
    bluez.start().add(NEW, "さくら", FakeBluez.CURRENT, FakeBluez.D6);
    bluez.add(OLD, "Pixel0a1b2c3d", FakeBluez.OLDER, FakeBluez.OLD_D6);
    bluez.advertise(RENAMED, "0620010457", "aabbccdd00005765");
    bluez.add(RENAMED, "Lucky", FakeBluez.OLDER, FakeBluez.OLD_D6);
    bluez.advertise("BB:00:00:00:00:01", "0102030405", "");
    bluez.add("BB:00:00:00:00:01", "Pixel lamp", FakeBluez.OLDER, "");
    bluez.leaveSearching();
    source.start(heard);
    assertThat(source.choose(NEW)).isFalse();

    source.search();
    soon().until(() -> source.survey().nearby().size() >= 3);
    assertThat(source.survey().nearby())
        .containsExactly(
            new Nearby(NEW, "さくら"), new Nearby(OLD, "Pixel0a1b2c3d"), new Nearby(RENAMED, "Lucky"));
    assertThat(bluez.isConnected(NEW)).isFalse();

    assertThat(source.choose(NEW) && source.choose(OLD)).isTrue();
    awaitReady(NEW);
    awaitReady(OLD);
    bluez.roll(NEW, 5);
    bluez.send(OLD, "030300 030104");
    heard.awaitEvents("5", "2");
    soon().untilAsserted(() -> assertThat(heard.device(id(NEW)).battery()).isEqualTo(87));

    source.forget(OLD);
    soon().until(() -> !bluez.isConnected(OLD));
    assertThat(heard.device(id(OLD))).isNull();
    assertThat(shelf.all()).isEqualTo(Map.of(NEW, "さくら"));

    source.close();
    soon().until(() -> !bluez.isConnected(NEW));
  }

  @Test
  void reconnectsAfterSleepADropAndARestartOfBluez() throws IOException {
    startWith(FakeBluez.D6);
    awaitReady(NEW);
    soon().until(() -> !bluez.isSearching());

    bluez.send(NEW, "030300");
    bluez.setAwake(NEW, false);
    heard.awaitDevice(id(NEW), State.WAITING);
    soon().until(bluez::isSearching);
    bluez.setAwake(NEW, true);
    awaitReady(NEW);
    bluez.send(NEW, "030105");
    bluez.roll(NEW, 1);
    heard.awaitEvents("1");

    bluez.stop();
    awaitDetail("bluetooth.no-bluez");
    bluez.start().add(NEW, "Red", FakeBluez.CURRENT, FakeBluez.D6);
    awaitReady(NEW);
    bluez.roll(NEW, 2);
    heard.awaitEvents("1", "2");
  }

  @Test
  void blinksOnItsTurnAndIsLetGoWhileNoTableWantsIt() throws IOException {
    startWith(FakeBluez.D6);
    awaitReady(NEW);

    source.signal(id(NEW), Signal.THROW_NOW);
    soon().until(() -> bluez.written(NEW).contains("1d02e803ffffff00ffffffff0000"));
    source.signal(id(NEW), Signal.ACCEPTED);

    soon().until(() -> bluez.written(NEW).contains("1d02e80300ff0000ffffffff0000"));
    assertThat(bluez.written(NEW)).startsWith("01").contains("21");

    source.signal(id(NEW), Signal.IDLE);
    soon()
        .until(
            () -> clock.addAndGet(Duration.ofMinutes(5).toNanos()) > 0 && !bluez.isConnected(NEW));
    awaitDetail("bluetooth.resting");
    source.signal(id(NEW), Signal.THROW_NOW);
    awaitReady(NEW);
  }

  @Test
  void refusesAD20ByNameAndLetsItGo() throws IOException {
    startWith(FakeBluez.D20);

    assertThat(heard.awaitDevice(id(NEW), State.UNAVAILABLE).detail())
        .isEqualTo(Message.of("bluetooth.not-d6", "Red", "d20"));
    soon().until(() -> !bluez.isConnected(NEW) && !bluez.isSearching());
  }

  @Test
  void saysWhatIsMissing(@TempDir Path empty) throws IOException {
    var settings = new BluetoothSettings(true, bluez.address());
    assertThat(Radio.obstacle(new BluetoothSettings(true, "unix:path=" + empty.resolve("bus"))))
        .contains(Message.of("bluetooth.no-bus"));
    assertThat(Radio.obstacle(settings).map(Message::key)).contains("bluetooth.no-bluez");
    bluez.start().setPowered(false);
    assertThat(Radio.obstacle(settings)).contains(Message.of("bluetooth.powered-off"));
    bluez.setPowered(true);
    assertThat(Radio.obstacle(settings)).isEmpty();
  }

  @Test
  void switchedOffItShowsNoDice() {
    shelf.put(NEW, "Red");
    source = new BluetoothSource(new BluetoothSettings(false, bluez.address()), shelf);

    source.start(heard);
    source.search();

    assertThat(heard.changes()).isEmpty();
    assertThat(source.survey().problem()).isEqualTo(Message.of("bluetooth.disabled"));
    assertThat(source.survey().searching()).isFalse();
  }

  private void startWith(String identity) throws IOException {
    bluez.start().add(NEW, "Red", FakeBluez.CURRENT, identity);
    shelf.put(NEW, "Red");
    source.start(heard);
  }

  private void awaitReady(String address) {
    heard.awaitDevice(id(address), State.READY);
  }

  private void awaitDetail(String key) {
    soon().until(() -> heard.device(id(NEW)).detail(), it -> it != null && it.key().equals(key));
  }

  private static String id(String address) {
    return "bluetooth:" + address;
  }
}
