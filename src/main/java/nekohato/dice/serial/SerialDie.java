package nekohato.dice.serial;

import com.fazecast.jSerialComm.SerialPort;
import com.fazecast.jSerialComm.SerialPortInvalidPortException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nekohato.dice.Device;
import nekohato.dice.Device.State;
import nekohato.dice.DiceListener;
import nekohato.game.Message;
import org.jspecify.annotations.Nullable;

/** One device, through all its comings and goings. It is only ever listened to. */
final class SerialDie {
  private static final int READ_TIMEOUT_MILLIS = 100;

  private final String id;
  private final String name;
  private final boolean named;
  private final List<Integer> bauds;
  private final SerialMemory memory;
  private final DiceListener listener;

  private volatile @Nullable Path reading;
  private volatile boolean closed;
  private @Nullable Device reported;

  /** A die that the host named is trusted from its first line; one that was found is not. */
  SerialDie(
      String id,
      String name,
      boolean named,
      List<Integer> bauds,
      SerialMemory memory,
      DiceListener listener) {
    this.id = id;
    this.name = name;
    this.named = named;
    this.bauds = bauds;
    this.memory = memory;
    this.listener = listener;
  }

  /** The port that is open now, with its links followed. */
  @Nullable Path reading() {
    return reading;
  }

  void connecting() {
    report(State.WAITING, null);
  }

  void absent() {
    report(State.WAITING, Message.of("dice.absent", name));
  }

  /** Opens the port and reads it on a thread of its own, or reports why not. */
  void connect(String path) {
    var baud = new BaudFinder(bauds, memory.baud(id));
    try {
      SerialPort port = SerialPort.getCommPort(path);
      port.setBaudRate(baud.rate());
      port.setComPortTimeouts(SerialPort.TIMEOUT_READ_SEMI_BLOCKING, READ_TIMEOUT_MILLIS, 0);
      if (!port.openPort()) {
        boolean denied = path.startsWith("/") && !Files.isWritable(Path.of(path));
        report(State.WAITING, Message.of(denied ? "dice.denied" : "dice.busy", path));
        return;
      }
      reading = SerialDice.resolve(path);
      report(State.READY, null);
      var thread = new Thread(() -> read(port, baud), "serial " + name);
      thread.setDaemon(true);
      thread.start();
    } catch (SerialPortInvalidPortException e) {
      absent();
    } catch (LinkageError e) {
      report(State.UNAVAILABLE, Message.of("dice.no-library"));
    }
  }

  void close() {
    closed = true;
  }

  private void read(SerialPort port, BaudFinder baud) {
    var conversation = new Conversation(id, listener, baud, !named, System.nanoTime());
    byte[] bytes = new byte[LineReader.MAX_BYTES];
    try {
      // Loads the vocabulary and grammar now, so that the first throw does not wait for them.
      LineReader.faces("Dice 1: 4, dice 2: 3");
      int count;
      while ((count = port.readBytes(bytes, bytes.length)) >= 0 && !closed) {
        long now = System.nanoTime();
        conversation.use(memory.pattern(id));
        conversation.hear(bytes, count, now);
        if (baud.movesOn(now)) {
          // Reopening would reset the board again.
          port.setBaudRate(baud.rate());
          report(State.READY, Message.of("dice.finding-baud", baud.rate()));
        } else if (conversation.isUnderstood()) {
          report(State.READY, null);
          memory.rememberBaud(id, baud.rate());
        }
      }
      if (!closed) {
        conversation.end();
      }
    } finally {
      port.closePort();
      absent();
      reading = null;
    }
  }

  private synchronized void report(State state, @Nullable Message detail) {
    var device = new Device(id, "serial", name, state, detail, null);
    if (!closed && !device.equals(reported)) {
      reported = device;
      listener.changed(device);
    }
  }
}
