package nekohato.dice.bluetooth;

import static nekohato.dice.RecordingListener.soon;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import nekohato.host.PrivateBus;

/** A private D-Bus daemon with python-dbusmock playing BlueZ and some Pixels dice. */
public final class FakeBluez implements AutoCloseable {
  // Written out from the protocol, and not taken from the code under test.
  public static final String CURRENT =
      "a6b90001-7a5a-43f2-a962-350c8edc9b5b a6b90002-7a5a-43f2-a962-350c8edc9b5b"
          + " a6b90003-7a5a-43f2-a962-350c8edc9b5b";
  public static final String OLDER =
      "6e400001-b5a3-f393-e0a9-e50e24dcca9e 6e400001-b5a3-f393-e0a9-e50e24dcca9e"
          + " 6e400002-b5a3-f393-e0a9-e50e24dcca9e";

  /** Identities in chunks, built in December 2024. */
  public static final String D6 =
      "02" + "0f0001" + "00000068" + "00".repeat(8) + "09aabbccdd01020601";

  public static final String D20 = D6.replace("dd010206", "dd010714");

  /** An identity of 22 bytes, built in November 2023. */
  public static final String OLD_D6 = "02060102" + "00".repeat(10) + "00005765" + "01005700";

  private final PrivateBus bus;
  private Process bluez;

  /** The bus alone; BlueZ comes with {@link #start}. */
  public FakeBluez(Path folder) throws IOException {
    bus = new PrivateBus(folder);
  }

  public String address() {
    return bus.address();
  }

  public FakeBluez start() throws IOException {
    String template = "src/test/resources/bluetooth/pixels_bluez.py";
    var python =
        new ProcessBuilder("/usr/bin/python3", "-B", "-m", "dbusmock", "--system", "-t", template);
    python.environment().put("DBUS_SYSTEM_BUS_ADDRESS", address());
    bluez = python.redirectOutput(Redirect.DISCARD).redirectError(Redirect.INHERIT).start();
    soon().until(() -> call("Searching").equals("False"));
    return this;
  }

  public void stop() {
    bluez.destroyForcibly().onExit().join();
  }

  public void add(String address, String name, String uuids, String identity) {
    call("Add", address, name, uuids, identity);
  }

  /** What a device advertises, in hex, before it is added; the second may be empty. */
  public void advertise(String address, String manufacturerData, String deviceInformation) {
    call("Advertise", address, manufacturerData, deviceInformation);
  }

  /** Messages in hex, separated by spaces. */
  public void send(String address, String messages) {
    call("Send", address, messages);
  }

  public void roll(String address, int face) {
    send(address, "030200 030301 030304 03010" + (face - 1));
  }

  /** Either way, the connection drops. */
  public void setAwake(String address, boolean awake) {
    call("Awake", address, String.valueOf(awake));
  }

  /** So that the next request to search is answered with "in progress". */
  public void leaveSearching() {
    call("LeaveSearching");
  }

  public void setPowered(boolean on) {
    call("Power", String.valueOf(on));
  }

  public List<String> written(String address) {
    return List.of(call("Written", address).split(" "));
  }

  public boolean isConnected(String address) {
    return call("Connected", address).equals("True");
  }

  public boolean isSearching() {
    return call("Searching").equals("True");
  }

  @Override
  public void close() {
    if (bluez != null) {
      stop();
    }
    bus.close();
  }

  private String call(String method, String... arguments) {
    return bus.call("org.bluez", "/", "test.Pixels." + method, arguments);
  }
}
