package nekohato.host;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import nekohato.store.PrivateFiles;
import org.slf4j.LoggerFactory;

/**
 * What the owner chose for this computer, in {@code host.json}. It is in no backup: it holds the
 * hotspot's password, and another computer's backup must not change this one's network or devices.
 */
public final class HostFile {
  private static final String DEVICES = "devices";

  private final Path file;
  private ObjectNode values;

  public HostFile(Path dataFolder) {
    file = dataFolder.resolve("host.json");
    values = read();
  }

  public synchronized String text(String name) {
    return values.path(name).asText("");
  }

  public synchronized boolean flag(String name) {
    return values.path(name).asBoolean();
  }

  /** The change is on disk when this returns, and is not made if it throws. */
  public synchronized void update(Consumer<ObjectNode> change) {
    // Read again, since the boot file's command writes here too.
    ObjectNode changed = read();
    change.accept(changed);
    try {
      PrivateFiles.write(file, changed.toPrettyString() + "\n");
    } catch (IOException e) {
      throw new HostException("not-saved", file, String.valueOf(e.getMessage()));
    }
    values = changed;
  }

  /** The keys of a section of the settings that were chosen on the page. */
  @SuppressWarnings("unchecked") // A JSON object's keys are texts.
  public synchronized Map<String, Object> chosen(String section) {
    return values.path(DEVICES).get(section) instanceof ObjectNode keys
        ? new ObjectMapper().convertValue(keys, Map.class)
        : Map.of();
  }

  public void choose(String section, Map<String, Object> keys) {
    ObjectNode tree = new ObjectMapper().valueToTree(keys);
    update(all -> all.withObjectProperty(DEVICES).set(section, tree));
  }

  private ObjectNode read() {
    try {
      byte[] json = Files.readAllBytes(file);
      if (new ObjectMapper().readTree(json) instanceof ObjectNode read) {
        return read;
      }
    } catch (NoSuchFileException nothingChosen) {
      // As on a new host.
    } catch (IOException e) {
      // The parser's words would quote the file, which holds a password.
      String why = e instanceof JsonProcessingException ? "it is damaged" : e.toString();
      LoggerFactory.getLogger(HostFile.class).warn("{} is passed over: {}", file, why);
    }
    return JsonNodeFactory.instance.objectNode();
  }
}
