package nekohato.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.ConsoleMessage;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One phone in real Chromium, with storage of its own, on plain HTTP and not on localhost. Closing
 * it fails the test if the page threw, logged an error, broke the CSP or asked for a missing file.
 */
public final class Phone implements AutoCloseable {
  private static final int PATIENCE_MILLIS = Integer.getInteger("nekohato.patienceMillis", 60_000);

  private final BrowserContext context;
  private final Page page;
  private final String origin;
  private final List<String> errors = new ArrayList<>();
  // Under load, Chromium leaves some files out of the page's own performance entries.
  private final List<Request> loaded = new ArrayList<>();
  private int taps;

  private Phone(String serviceUrl, String language) {
    origin = "http://" + Chromium.LOCAL_NETWORK_NAME + ":" + URI.create(serviceUrl).getPort();
    context =
        Chromium.browser()
            .newContext(
                new Browser.NewContextOptions()
                    .setViewportSize(390, 760)
                    .setDeviceScaleFactor(Integer.getInteger("nekohato.pixelRatio", 1))
                    .setHasTouch(true)
                    .setReducedMotion(ReducedMotion.REDUCE)
                    .setLocale(language));
    context.setDefaultTimeout(PATIENCE_MILLIS);
    PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
    context.onWebError(error -> errors.add(error.error()));
    context.onConsoleMessage(this::hear);
    context.onRequestFinished(loaded::add);
    context.addInitScript(read("src/test/resources/tap-clock.js"));
    page = context.newPage();
  }

  public static Phone at(String serviceUrl) {
    return at(serviceUrl, "en");
  }

  public static Phone at(String serviceUrl, String language) {
    return new Phone(serviceUrl, language);
  }

  public Page page() {
    return page;
  }

  public String origin() {
    return origin;
  }

  /** Opens a route such as {@code #/history}, and waits for its screen. */
  public Phone open(String route) {
    page.navigate(origin + "/" + route);
    page.locator("main").waitFor();
    return this;
  }

  /** Opens a table with a token, and waits until it takes taps. */
  public Phone join(String id, String token) {
    open("#/t/" + id + "?token=" + token);
    find(".table[data-table='" + id + "'][data-ready=true][data-role]").waitFor();
    return this;
  }

  public void waitForFile(String path) {
    page.waitForCondition(() -> loaded.stream().anyMatch(file -> file.url().equals(origin + path)));
  }

  /** All replies so far as they were sent, headers included. */
  public int bytesLoaded() {
    return List.copyOf(loaded).stream()
        .map(Request::sizes)
        .mapToInt(sizes -> sizes.responseHeadersSize + sizes.responseBodySize)
        .sum();
  }

  public Phone resize(int width, int height) {
    page.setViewportSize(width, height);
    return this;
  }

  public Phone dark(boolean dark) {
    var scheme = dark ? ColorScheme.DARK : ColorScheme.LIGHT;
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
    find(dark ? "html[data-theme=dark]" : "html[data-theme=light]").waitFor();
    return this;
  }

  public Locator find(String selector) {
    return page.locator(selector);
  }

  /** The button or link with exactly this name. */
  public Locator button(String name) {
    var named = new Page.GetByRoleOptions().setName(name).setExact(true);
    return page.getByRole(AriaRole.BUTTON, named).or(page.getByRole(AriaRole.LINK, named));
  }

  public Locator cell(String name) {
    return find("[data-cell='" + name + "']");
  }

  public void tap(Locator target) {
    taps++;
    target.tap();
  }

  public void tap(String buttonName) {
    tap(button(buttonName));
  }

  /**
   * Taps a target, lets the page do what {@code between} waits for, and taps the same spot again,
   * {@code millis} later by the events' time stamps.
   */
  public void doubleTap(Locator target, int millis, Runnable between) {
    target.scrollIntoViewIfNeeded();
    tap(target);
    between.run();
    nextTapAfter(millis);
    var spot = (List<?>) page.evaluate("[tapClock.x, tapClock.y]");
    page.touchscreen()
        .tap(((Number) spot.get(0)).doubleValue(), ((Number) spot.get(1)).doubleValue());
  }

  /** Stamps the next tap as this soon after the last. Any other comes an hour after it. */
  public void nextTapAfter(int millis) {
    page.evaluate("millis => { tapClock.gap = millis; }", millis);
  }

  /** One gesture through the middle of each target. */
  public void drag(List<Locator> targets) {
    taps++;
    for (Locator target : targets) {
      BoundingBox box = target.boundingBox();
      page.mouse().move(box.x + box.width / 2, box.y + box.height / 2);
      if (target.equals(targets.get(0))) {
        page.mouse().down();
      }
    }
    page.mouse().up();
  }

  /** The taps and drags so far. */
  public int taps() {
    return taps;
  }

  /**
   * Saves {@code target/screenshots/NAME.png}, and with -Dnekohato.allLooks=true the same screen in
   * a folder for each language too.
   */
  public void screenshot(String name) {
    save(name);
    if (Boolean.getBoolean("nekohato.allLooks")) {
      String own = find("html").getAttribute("lang");
      for (String language : List.of("en", "ja", "ko")) {
        speak(language);
        save(language + "/" + name);
      }
      speak(own);
    }
  }

  /** Changes the language of the screen that is open. */
  public void speak(String language) {
    page.evaluate(
        "async code => (await import('/app/preferences.js')).chooseLanguage(code)", language);
  }

  private void save(String name) {
    Path file = Path.of("target", "screenshots", name + ".png");
    boolean whole = find("dialog[open]").count() == 0;
    page.screenshot(new Page.ScreenshotOptions().setPath(file).setFullPage(whole));
  }

  /** No serious or critical axe-core finding, no target under 44 px, no sideways scrolling. */
  public void assertAccessible() {
    if (!(boolean) page.evaluate("'axe' in window")) {
      page.evaluate(read("web/node_modules/axe-core/axe.min.js") + ";0");
    }
    assertThat((List<?>) page.evaluate(read("src/test/resources/accessibility.js")))
        .as("accessibility of %s", page.url())
        .isEmpty();
  }

  @Override
  public void close() {
    context.close();
    assertThat(errors).as("errors in the page").isEmpty();
  }

  /** Chromium logs each refused or lost request to the API, which the page is built to meet. */
  private void hear(ConsoleMessage message) {
    boolean aboutTheApi =
        message.text().startsWith("WebSocket connection to")
            || (message.text().startsWith("Failed to load resource")
                && message.location().startsWith(origin + "/api/"));
    if (message.type().equals("error") && !aboutTheApi) {
      errors.add(message.text() + " at " + message.location());
    }
  }

  private static String read(String file) {
    try {
      return Files.readString(Path.of(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
