package nekohato.web.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nekohato.game.Message;
import nekohato.table.Request;
import nekohato.table.Role;
import nekohato.table.TableOptions;
import nekohato.web.http.ApiException;
import org.jspecify.annotations.Nullable;

/** The body of a request to change a table, checked field by field as a route asks for it. */
record ChangeBody(
    @Nullable Long revision,
    @Nullable String key,
    @Nullable String by,
    @Nullable String move,
    @Nullable List<@Nullable String> moves,
    @Nullable Boolean inferred,
    @Nullable Boolean accept,
    @Nullable String note,
    @Nullable ObjectNode options) {
  private static final int MAX_MOVES = 64;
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

  /** Whether it holds inferred moves, and not one that was entered. */
  boolean isInferred() {
    return move == null && moves != null;
  }

  List<String> inferredMoves() {
    if (!Boolean.TRUE.equals(inferred)) {
      throw ApiException.badField("inferred");
    }
    List<String> given =
        moves == null ? List.of() : moves.stream().map(it -> it == null ? "" : it).toList();
    if (given.isEmpty() || given.size() > MAX_MOVES || given.stream().anyMatch(String::isBlank)) {
      throw ApiException.badField("moves");
    }
    return given;
  }

  boolean requiredAccept() {
    if (accept == null) {
      throw ApiException.badField("accept");
    }
    return accept;
  }

  /** The options that a request names, each of which is a possible one. */
  static Map<String, Object> options(@Nullable ObjectNode options) {
    if (options == null) {
      throw ApiException.badField("options");
    }
    Map<String, Object> changes = new HashMap<>();
    for (Map.Entry<String, JsonNode> option : options.properties()) {
      JsonNode given = option.getValue();
      Object value =
          given.isInt()
              ? given.intValue()
              : given.isBoolean() ? given.booleanValue() : given.asText();
      try {
        var unused = TableOptions.DEFAULT.with(Map.of(option.getKey(), value));
      } catch (IllegalArgumentException impossible) {
        throw ApiException.badField(option.getKey());
      }
      changes.put(option.getKey(), value);
    }
    return changes;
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
