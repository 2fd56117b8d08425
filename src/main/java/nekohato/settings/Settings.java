package nekohato.settings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** One TOML file. Every method throws {@link SettingsException} for what is wrong with it. */
public final class Settings {
  private static final int MAX_BYTES = 64 * 1024;
  private static final Pattern HEADING = Pattern.compile("^\\[(\\w+)]$", Pattern.MULTILINE);

  /** Web pages and Japanese keyboards give spaces that TOML refuses outside quotation marks. */
  private static final Pattern QUOTED_OR_ODD_SPACE =
      Pattern.compile("\"[^\"\\n]*+\"|'[^'\\n]*+'|[\\u00a0\\u3000]");

  /** What a power cut leaves. UTF-16 without its mark has only single ones, between letters. */
  private static final Pattern ZEROS = Pattern.compile("\\x00{4}|\\A\\x00+\\z|\\n\\x00{2,}\\z");

  private final Path file;
  private final @Nullable TomlTable root;
  private final boolean damaged;
  private final Map<String, Map<String, Object>> overrides;

  /** Hears the values that each reader gets. */
  private final BiConsumer<String, Map<String, Object>> observer;

  private Settings(Path file, @Nullable TomlTable root) {
    this(file, root, false, Map.of(), (section, values) -> {});
  }

  private Settings(
      Path file,
      @Nullable TomlTable root,
      boolean damaged,
      Map<String, Map<String, Object>> overrides,
      BiConsumer<String, Map<String, Object>> observer) {
    this.file = file;
    this.root = root;
    this.damaged = damaged;
    this.overrides = overrides;
    this.observer = observer;
  }

  /** The commented file that a first start writes. Its headings are the sections that exist. */
  public static String template() {
    try (InputStream in = Settings.class.getResourceAsStream("/settings.toml")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Settings defaults() {
    return new Settings(Path.of("settings.toml"), null);
  }

  public static Settings load(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new SettingsException(file, "this is too large to be a settings file.");
      }
      String text = decode(bytes);
      return ZEROS.matcher(text).find() ? salvage(file, text) : parse(file, text);
    } catch (NoSuchFileException e) {
      throw new SettingsException(file, "there is no such settings file.");
    } catch (AccessDeniedException e) {
      throw new SettingsException(file, "this user may not read the settings file.");
    } catch (IOException e) {
      throw new SettingsException(file, "the settings cannot be read: " + e.getMessage() + ".");
    }
  }

  /** Reads text that is no file, as tests do. */
  public static Settings parse(String text) {
    return parse(defaults().file, text);
  }

  private static Settings parse(Path file, String text) {
    // The parser is slow to load on a Pi, and most hosts never change the template.
    if (text.equals(template())) {
      return new Settings(file, null);
    }
    TomlParseResult root = toml(file, tidy(text));
    List<String> sections = HEADING.matcher(template()).results().map(it -> it.group(1)).toList();
    for (String name : root.keySet()) {
      boolean table = root.isTable(List.of(name));
      if (!table || !sections.contains(name)) {
        String problem =
            table ? "there is no section [" + name + "]." : name + " must be under a heading.";
        throw new SettingsException(
            file,
            Section.line(root, name),
            problem + " The sections are [" + String.join("], [", sections) + "].");
      }
    }
    return new Settings(file, root);
  }

  /** Keeps the whole lines before the damage, which may be what holds the service to loopback. */
  private static Settings salvage(Path file, String text) {
    String whole = text.substring(0, text.lastIndexOf('\n', text.indexOf(0)) + 1);
    TomlTable root;
    try {
      root = whole.isEmpty() ? null : parse(file, whole).root;
    } catch (SettingsException cutInTheMiddle) {
      root = null;
    }
    return new Settings(file, root, true, Map.of(), (section, values) -> {});
  }

  /** Whether the file is filled with zeros, from the start or from some line on. */
  public boolean isDamaged() {
    return damaged;
  }

  /** The lines of a damaged file that still hold. */
  public String undamagedText() {
    return root == null ? "" : root.toToml();
  }

  /** With values that stand in for the file's, in one section. */
  public Settings with(String section, Map<String, Object> values) {
    var all = new HashMap<>(overrides);
    all.put(section, values);
    return new Settings(file, root, damaged, all, observer);
  }

  /** The keys that the file sets under a heading. */
  public Set<String> keys(String section) {
    TomlTable table = table(section);
    return table == null ? Set.of() : table.keySet();
  }

  public Set<String> overridden(String section) {
    return overrides.getOrDefault(section, Map.of()).keySet();
  }

  /** By section, every value that the reader gets, the defaults included. */
  public Map<String, Map<String, Object>> valuesReadBy(Consumer<Settings> reader) {
    Map<String, Map<String, Object>> values = new HashMap<>();
    reader.accept(new Settings(file, root, damaged, overrides, values::put));
    return values;
  }

  /** Hands a section to its reader. A key that the reader did not ask for is unknown. */
  public <T> T read(String name, Function<Section, T> reader) {
    var section = new Section(file, name, table(name), overrides.getOrDefault(name, Map.of()));
    T result = reader.apply(section);
    section.rejectUnread();
    observer.accept(name, section.answers());
    return result;
  }

  private @Nullable TomlTable table(String section) {
    return root == null ? null : root.getTable(List.of(section));
  }

  private static String tidy(String text) {
    return QUOTED_OR_ODD_SPACE
        .matcher(text.replaceAll("\\r\\n?", "\n"))
        .replaceAll(found -> found.group().length() == 1 ? " " : "$0");
  }

  private static TomlParseResult toml(Path file, String text) {
    TomlParseResult root;
    try {
      root = Toml.parse(text);
    } catch (StackOverflowError e) {
      throw new SettingsException(file, "its brackets are nested too deeply.");
    }
    if (root.hasErrors()) {
      TomlParseError error = root.errors().get(0);
      throw new SettingsException(
          file,
          error.position().line(),
          error.getMessage() + ". A setting looks like: port = 8080, or bind = \"0.0.0.0\".");
    }
    return root;
  }

  /** Comments may be in any encoding; {@link Section} refuses a value that did not survive. */
  public static String decode(byte[] bytes) {
    boolean wide = bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE && (bytes[1] & 0xFE) == 0xFE;
    String text = new String(bytes, wide ? UTF_16 : UTF_8);
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }
}
