package nekohato.web.http;

import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.server.Server;
import org.slf4j.LoggerFactory;

/** Loads the slowest parts of Jetty on another core while the rest of the service starts. */
public final class JettyPreload {
  private static volatile CompletableFuture<?> loaded = CompletableFuture.completedFuture(true);

  private JettyPreload() {}

  public static void begin() {
    // A logger asked for while another thread sets logging up would print a warning.
    LoggerFactory.getILoggerFactory();
    loaded = CompletableFuture.supplyAsync(Server::new, task -> new Thread(task).start());
  }

  /** Comes before any other use of Jetty: two threads that initialise its classes can deadlock. */
  public static void await() {
    loaded.join();
  }
}
