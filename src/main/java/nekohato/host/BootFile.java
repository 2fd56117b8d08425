package nekohato.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultStyledDocument;
import javax.swing.text.rtf.RTFEditorKit;
import nekohato.game.Message;
import nekohato.host.wifi.Country;
import nekohato.host.wifi.Hotspot;
import nekohato.host.wifi.Wifi;
import nekohato.settings.Settings;
import nekohato.store.HostPin;
import nekohato.text.Language;

/** {@code nekohato.txt} on the card's boot partition, which any computer can edit. */
public final class BootFile {
  private static final String REFUSED = "# NOT APPLIED: ";
  private static final Pattern SETTING =
      Pattern.compile("([^=:＝：]*)[=:＝：]\\s*(.*)", Pattern.UNICODE_CHARACTER_CLASS);

  /** TextEdit turns quotation marks curly while they are typed. */
  private static final Pattern QUOTED = Pattern.compile("[\"“”„](.*)[\"“”]|['‘’](.*)['‘’]");

  private final Path dataFolder;
  private final HostFile choices;
  private final List<String> applied = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();
  private final StringBuilder left = new StringBuilder();

  /**
   * Neither list holds a secret.
   *
   * @param text the file to leave behind: the template, under the lines that were not applied
   */
  public record Outcome(List<String> applied, List<String> problems, String text) {}

  private BootFile(Path dataFolder) {
    this.dataFolder = dataFolder;
    choices = new HostFile(dataFolder);
  }

  public static Outcome apply(byte[] content, Path dataFolder) {
    var file = new BootFile(dataFolder);
    List<String> lines = plainText(content).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      file.take(i + 1, lines.get(i).replaceAll("^[\\h\\uFEFF]+|[\\h\\x1A]+$", ""));
    }
    if (file.choices.flag("bootFileRefused") == file.problems.isEmpty()) {
      file.choices.update(all -> all.put("bootFileRefused", !file.problems.isEmpty()));
    }
    return new Outcome(file.applied, file.problems, file.left + template());
  }

  /** Whether the file had a line that could not be applied, when it was last read. */
  public static boolean wasRefused(HostFile choices) {
    return choices.flag("bootFileRefused");
  }

  private void take(int number, String line) {
    if (line.isEmpty() || line.startsWith("#") || line.startsWith("＃")) {
      return;
    }
    try {
      if (line.contains("\uFFFD")) {
        throw new HostException("not-utf-8");
      }
      Matcher setting = SETTING.matcher(line);
      if (!setting.matches()) {
        throw new HostException("bad-boot-line");
      }
      String key = narrow(setting.group(1)).toLowerCase(Locale.ROOT).replaceAll("[^a-z]+", " ");
      set(key.strip().replace(' ', '-'), unquoted(setting.group(2)));
    } catch (HostException e) {
      problems.add(Language.ENGLISH.say(Message.of("game.on-line", number, e.problem())));
      for (Language language : Language.values()) {
        left.append(REFUSED + language.say(e.problem()) + "\n");
      }
      left.append(line + "\n\n");
    }
  }

  private void set(String key, String value) {
    Runnable change =
        switch (key) {
          case "pin" -> () -> setPin(narrow(value).replaceAll("[ -]", ""));
          case "hotspot-name" ->
              () -> setHotspotName(Normalizer.normalize(value, Normalizer.Form.NFC));
          case "hotspot-password" -> () -> setHotspotPassword(narrow(value));
          case "country" -> () -> Country.choose(choices, narrow(value));
          default -> throw new HostException("bad-boot-line");
        };
    if (!value.isEmpty()) {
      change.run();
      applied.add(key);
    }
  }

  private void setPin(String pin) {
    if (!HostPin.isValid(pin)) {
      throw new HostException("bad-pin");
    }
    HostPin.set(dataFolder, pin);
  }

  private void setHotspotName(String name) {
    new Hotspot(name, Hotspot.of(choices).password()).save(choices);
  }

  private void setHotspotPassword(String password) {
    new Hotspot(Hotspot.of(choices).name(), password).save(choices);
    Wifi.turnOnAtStart(choices);
  }

  private static String unquoted(String value) {
    Matcher quoted = QUOTED.matcher(value);
    if (quoted.matches()) {
      return Objects.requireNonNullElse(quoted.group(1), quoted.group(2));
    }
    // A comment that became part of a password would lock the owner out.
    if (narrow(value).matches("(.* )?#( .*)?|.* #.*")) {
      throw new HostException("bad-boot-comment");
    }
    return value;
  }

  /** Undoes a Japanese keyboard's full width, and TextEdit's curly quotation marks. */
  private static String narrow(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
        .replaceAll("[‘’]", "'")
        .replaceAll("[“”]", "\"");
  }

  /** TextEdit saves a new document as RTF. */
  private static String plainText(byte[] content) {
    String text = Settings.decode(content).replace("\0", "");
    if (text.startsWith("{\\rtf")) {
      try {
        var document = new DefaultStyledDocument();
        new RTFEditorKit().read(new StringReader(text), document, 0);
        text = document.getText(0, document.getLength());
      } catch (IOException | BadLocationException | RuntimeException damaged) {
        // Its lines are then refused, each with the reason.
      }
    }
    return text.replaceAll("\\R", "\n");
  }

  private static String template() {
    try (InputStream in = BootFile.class.getResourceAsStream("/nekohato.txt")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
