package nekohato.dice.serial;

import static nekohato.dice.Device.State.READY;
import static nekohato.dice.Device.State.UNAVAILABLE;
import static nekohato.dice.Device.State.WAITING;
import static nekohato.dice.RecordingListener.soon;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import nekohato.dice.Device;
import nekohato.dice.MemoryShelf;
import nekohato.dice.RecordingListener;
import nekohato.settings.Settings;
import nekohato.testing.Pty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real library on pseudo-terminals. Only the list of USB ports is made up. */
class SerialDiceTest {
  private static final String UNO = "serial:2341:0043";

  @TempDir Path folder;

  private final RecordingListener heard = new RecordingListener();
  private final MemoryShelf shelf = new MemoryShelf();
  private final List<AutoCloseable> opened = new ArrayList<>();
  private volatile List<UsbPort> usb = List.of();

  @AfterEach
  void closeAll() throws Exception {
    for (AutoCloseable each : opened) {
      each.close();
    }
  }

  @Test
  void readsAPortThatIsMissingAtFirstAndKeepsNoHalfLineWhenItIsPulled() throws IOException {
    Pty die = pty("die");
    start("", die.path());
    soon().until(() -> heard.device(die.id()).detail() != null);

    die.plug().print("6\nRolled: 4 and");
    heard.awaitEvents("6");
    assertThat(die.received()).isZero();
    die.unplug();
    heard.awaitDevice(die.id(), WAITING);
    die.plug().print(" 3\n");

    heard.awaitEvents("6", "3");
  }

  @Test
  void aFoundDieIsTheSameDieUnderAnotherName() {
    Pty before = pty("ttyACM0").plug();
    usb = List.of(uno(before));
    start("");
    heard.awaitDevice(UNO, READY);
    usb = List.of();
    before.unplug();
    heard.awaitDevice(UNO, WAITING);

    Pty after = pty("ttyACM1").plug();
    usb = List.of(uno(after));
    soon().until(() -> printsUntilHeard(after, "You rolled 2"));

    assertThat(heard.changes()).extracting(Device::id).containsOnly(UNO);
  }

  @Test
  void aNamedDieIsFollowedToAnotherNameAndNotFoundTwice() {
    Pty before = pty("ttyUSB0").plug();
    usb = List.of(uno(before));
    start("", before.path());
    heard.awaitDevice(before.id(), READY);
    usb = List.of();
    before.unplug();
    heard.awaitDevice(before.id(), WAITING);

    Pty after = pty("ttyUSB1").plug();
    usb = List.of(uno(after));
    after.println("5");

    heard.awaitEvents("5");
    assertThat(heard.changes()).extracting(Device::id).containsOnly(before.id());
  }

  @Test
  void tellsTwinsApartAndLeavesExcludedPortsAlone() {
    Pty printer = pty("printer").plug();
    usb =
        List.of(
            new UsbPort(printer.path(), "2c99:0002", "", "Printer"),
            new UsbPort(pty("gps").plug().path(), "1546:01a7", "", "GPS"),
            uno(pty("one").plug()),
            uno(pty("other").plug()));
    start("exclude = ['" + printer.path() + "', '1546:01A7']");

    heard.awaitDevice(UNO + " 2", READY);
    assertThat(heard.changes()).extracting(Device::name).containsExactly("Uno", "Uno 2");
  }

  @Test
  void theSearchCanBeTurnedOff() {
    usb = List.of(uno(pty("found").plug()));
    Pty named = pty("named");
    start("search = false", named.path());
    soon().until(() -> heard.device(named.id()).detail() != null);
    heard.awaitDevice(named.plug().id(), READY);

    assertThat(heard.device(UNO)).isNull();
  }

  @Test
  void triesEachRateUntilTextComesAndRemembersIt() {
    Pty die = pty("die").plug();
    start("bauds = [9600, 74880, 115200]", die.path());

    soon().until(() -> printsNoiseUnless(die, "115200"));
    soon().until(() -> printsUntilHeard(die, "4") && new SerialMemory(shelf).baud(die.id()) != 0);

    assertThat(new SerialMemory(shelf).baud(die.id())).isEqualTo(115_200);
  }

  @Test
  void saysWhyAPortCannotBeOpened() throws IOException {
    Path file = Files.createDirectory(folder.resolve("not-a-port"));
    start("", file.toString());

    soon().until(() -> heard.device("serial:" + file).detail() != null);
    assertThat(heard.device("serial:" + file).detail().key()).isEqualTo("dice.busy");
  }

  @Test
  void saysOnceThatTheLibraryCannotLoad() {
    start(
        SerialSettings.of(Settings.defaults()),
        () -> {
          throw new UnsatisfiedLinkError();
        });

    assertThat(heard.awaitDevice("serial:usb", UNAVAILABLE).detail().key())
        .isEqualTo("dice.no-library");
  }

  private boolean printsUntilHeard(Pty die, String line) {
    die.println("", line);
    return heard.events().stream().anyMatch(event -> event.matches("\\d"));
  }

  /** As a board does whose own rate is not the port's. */
  private boolean printsNoiseUnless(Pty die, String rate) throws IOException {
    Process stty = new ProcessBuilder("stty", "-F", die.path(), "speed").start();
    if (rate.equals(stty.inputReader().readLine())) {
      return true;
    }
    die.write(new byte[] {0, (byte) 0xF8, '\n'});
    return false;
  }

  private void start(String settings, String... ports) {
    var read = SerialSettings.of(Settings.parse("[serial]\n" + settings));
    start(read.withPorts(List.of(ports)), () -> usb);
  }

  private void start(SerialSettings settings, Supplier<List<UsbPort>> ports) {
    var dice = new SerialDice(settings, new SerialMemory(shelf), ports);
    opened.add(0, dice);
    dice.start(heard);
  }

  private Pty pty(String name) {
    Pty pty = Pty.at(folder.resolve(name));
    opened.add(pty);
    return pty;
  }

  private static UsbPort uno(Pty pty) {
    return new UsbPort(pty.path(), "2341:0043", "", "Uno");
  }
}
