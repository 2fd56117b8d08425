package nekohato.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import nekohato.testing.LocalServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A new server for each test. */
public abstract class ServerFixture {
  public static final String NEKO = "game: neko\nplayers: さくら, Ben\n\nroll 4 3\nroll 6 2\n";
  public static final String DOVES = "game: doves\nplayers: Aki, 민준\nreturns: on\n";
  protected static final String[] PIN = {"X-Host-Pin", LocalServer.PIN};

  @TempDir Path data;
  public LocalServer server;

  @BeforeEach
  protected void start() {
    server = new LocalServer(data);
  }

  @AfterEach
  protected void stop() {
    server.close();
  }

  protected void restart() {
    stop();
    start();
  }

  /** Sends a request that a well-behaved client would not, and leaves the reading to the test. */
  protected Socket open(String requestLine, String... headers) throws IOException {
    var socket = new Socket();
    socket.setReceiveBufferSize(2048);
    socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()));
    socket.setSoTimeout(60_000);
    String head = requestLine + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\n\r\n";
    socket.getOutputStream().write(head.getBytes(UTF_8));
    return socket;
  }
}
