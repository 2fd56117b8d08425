package nekohato.web.table;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Map;
import nekohato.game.Message;
import nekohato.table.Request;
import nekohato.table.Role;
import nekohato.table.TableOptions;
import nekohato.web.http.ApiException;
import nekohato.web.http.Json;
import org.jspecify.annotations.Nullable;

/** The body of a request to change a table, checked field by field as a route asks for it. */
record ChangeBody(
    @Nullable Long revision,
    @Nullable String key,
    @Nullable String by,
    @Nullable String move,
    @Nullable String note,
    @Nullable ObjectNode options) {
  private static final int MAX_KEY = 200;
  private static final int MAX_NAME = 40;
  private static final int MAX_NOTE = 200;

  Request from(Role role) {
    if (revision == null) {
      throw ApiException.badField("revision");
    }
    return new Request(
        role,
        revision,
        text("key", key, MAX_KEY),
        text("by", by, MAX_NAME),
        text("note", note, MAX_NOTE));
  }

  String requiredMove() {
    if (move == null || move.isBlank()) {
      throw ApiException.badField("move");
    }
    return move;
  }

  /** The options that it names, over those in force. */
  TableOptions optionsOver(TableOptions current) {
    if (options == null) {
      throw ApiException.badField("options");
    }
    ObjectNode merged = Json.MAPPER.valueToTree(current);
    TableOptions result = current;
    for (Map.Entry<String, ?> option : options.properties()) {
      String name = option.getKey();
      if (!merged.has(name) || merged.get(name).getNodeType() != options.get(name).getNodeType()) {
        throw ApiException.badField(name);
      }
      try {
        result = Json.MAPPER.treeToValue(merged.set(name, options.get(name)), TableOptions.class);
      } catch (IOException outOfRange) {
        throw ApiException.badField(name);
      }
    }
    return result;
  }

  private static @Nullable String text(String name, @Nullable String value, int most) {
    if (value == null || value.isBlank()) {
      return null;
    }
    if (value.codePointCount(0, value.length()) > most) {
      throw new ApiException(400, "unreadable", Message.of("web.long-field", name, most));
    }
    // Half a surrogate pair would not come back from the store as it went in.
    if (value.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
      throw ApiException.badField(name);
    }
    return value;
  }
}
