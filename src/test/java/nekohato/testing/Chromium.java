package nekohato.testing;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The system's Chromium, started once for all the tests of a JVM. */
final class Chromium {
  /** Reaches loopback, but is no secure context, like a host's address on a local network. */
  static final String LOCAL_NETWORK_NAME = "table.local";

  private static Browser browser;

  private Chromium() {}

  static synchronized Browser browser() {
    if (browser == null) {
      var noDownload = Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1");
      Playwright playwright = Playwright.create(new Playwright.CreateOptions().setEnv(noDownload));
      Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
      // No other name resolves, so a page that needs the internet fails its test.
      String names =
          "--host-resolver-rules=MAP %s 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
              .formatted(LOCAL_NETWORK_NAME);
      browser =
          playwright
              .chromium()
              .launch(
                  new BrowserType.LaunchOptions()
                      .setExecutablePath(executable())
                      .setArgs(List.of(names, "--no-proxy-server", "--disable-gpu")));
    }
    return browser;
  }

  private static Path executable() {
    List<String> folders = List.of(System.getenv("PATH").split(File.pathSeparator));
    // The headless shell is the same engine, at a fraction of the cost of each new page.
    return Stream.of("chromium-headless-shell", "chromium", "chromium-browser")
        .flatMap(name -> folders.stream().map(folder -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("Run: sudo apt-get install chromium"));
  }
}
