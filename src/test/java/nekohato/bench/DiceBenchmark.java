package nekohato.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fazecast.jSerialComm.SerialPort;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import nekohato.testing.Client.Created;
import nekohato.testing.Pty;
import nekohato.testing.Service;
import nekohato.testing.Watch;

/**
 * From a roll's last byte going to a pseudo-terminal until a phone's WebSocket has the state with
 * its base, in the lines of our own die, which count at once. Each roll is followed by one through
 * the floor. The one argument is the number of games.
 */
public final class DiceBenchmark {
  private static final List<String> ROLLS = List.of("4 3", "2 5", "3 4", "5 2");
  private static final double TARGET_MILLIS = 30;
  private static final long PAUSE_MILLIS = 20;

  private static int sequence;

  private DiceBenchmark() {}

  public static void main(String[] arguments) throws Exception {
    int games = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 100;
    var times = new Latencies();
    var floors = new Latencies();
    try (var scratch = Scratch.create();
        var die = Pty.plugged(scratch.path().resolve("die"));
        var service = Service.start(scratch.path().resolve("data"), "--serial", die.path());
        var floor = new DiceFloor(scratch.path())) {
      die.awaitReadBy(service);
      for (int game = 0; game < games; game++) {
        Created table = service.create("game: neko\nplayers: Aki, Ben, Cho, Dai");
        try (Watch phone = Watch.socket(service, table.path() + "/live")) {
          phone.next();
          for (String roll : ROLLS) {
            times.add(timeRoll(die, phone, roll));
            if (times.count() == 1) {
              System.out.printf("the first roll after the start: %.1f ms%n", times.median());
            }
            floors.add(floor.time(roll));
          }
        }
      }
    }
    report(times, floors);
  }

  private static long timeRoll(Pty die, Watch phone, String roll) throws InterruptedException {
    String placed = "\"lastMove\":\"roll " + roll + "\"";
    die.println(ownLine(roll.charAt(0)));
    long start = printLastByte(die, ownLine(roll.charAt(2)));
    String state;
    do {
      state = phone.nextText();
    } while (!state.contains(placed));
    return System.nanoTime() - start;
  }

  /** Returns when the line's end set out. */
  private static long printLastByte(Pty die, String line) throws InterruptedException {
    die.print(line);
    Thread.sleep(PAUSE_MILLIS);
    long start = System.nanoTime();
    die.print("\n");
    return start;
  }

  private static String ownLine(char face) {
    sequence = sequence % 255 + 1;
    String body = "NEKO," + sequence + ",ROLL," + face;
    int crc = 0;
    for (byte next : body.getBytes(UTF_8)) {
      crc ^= next;
      for (int bit = 0; bit < 8; bit++) {
        crc = ((crc << 1) ^ (crc < 0x80 ? 0 : 7)) & 0xFF;
      }
    }
    return "$%s*%02X".formatted(body, crc);
  }

  private static void report(Latencies times, Latencies floors) {
    System.out.printf(
        "%d rolls, none left out%n%-8s%10s%10s%8s%n",
        times.count(), "", "service", "floor", "ratio");
    for (int percent : new int[] {50, 99, 100}) {
      double time = times.millisAt(percent / 100.0);
      double floor = floors.millisAt(percent / 100.0);
      System.out.printf("p%-7d%7.1f ms%7.1f ms%8.1f%n", percent, time, floor, time / floor);
    }
    boolean met = times.millisAt(0.99) <= TARGET_MILLIS;
    System.out.printf("p99 of at most %.0f ms: %s%n", TARGET_MILLIS, met ? "met" : "MISSED");
  }

  /** The least that a roll can cost: the same library and port, one synced commit, one socket. */
  private static final class DiceFloor implements AutoCloseable {
    private final Pty die;
    private final SerialPort port;
    private final BufferedReader lines;
    private final Connection database;
    private final Statement statement;
    private final Socket phone;
    private final Socket host;

    DiceFloor(Path folder) throws IOException, SQLException {
      die = Pty.plugged(folder.resolve("floor"));
      port = SerialPort.getCommPort(die.path());
      port.setComPortTimeouts(SerialPort.TIMEOUT_READ_SEMI_BLOCKING, 0, 0);
      port.openPort();
      lines = new BufferedReader(new InputStreamReader(port.getInputStream(), UTF_8));
      database = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("floor.db"));
      statement = database.createStatement();
      statement.execute("PRAGMA journal_mode = WAL");
      statement.execute("PRAGMA synchronous = FULL");
      statement.execute("CREATE TABLE rolls (roll TEXT)");
      try (var listening = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
        phone = new Socket(listening.getInetAddress(), listening.getLocalPort());
        host = listening.accept();
        host.setTcpNoDelay(true);
      }
    }

    long time(String roll) throws IOException, SQLException, InterruptedException {
      long start = printLastByte(die, "You rolled: " + roll);
      byte[] line = lines.readLine().getBytes(UTF_8);
      statement.execute("INSERT INTO rolls VALUES ('roll 4 3')");
      host.getOutputStream().write(line);
      phone.getInputStream().readNBytes(line.length);
      return System.nanoTime() - start;
    }

    @Override
    public void close() throws IOException, SQLException {
      port.closePort();
      die.close();
      database.close();
      phone.close();
      host.close();
    }
  }
}
