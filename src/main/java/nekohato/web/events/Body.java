package nekohato.web.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import nekohato.event.EventSettings;
import nekohato.web.http.ApiException;
import nekohato.web.http.Json;

/** A JSON body whose fields are taken by name, so that an error can name the one at fault. */
final class Body {
  private final ObjectNode fields;

  private Body(ObjectNode fields) {
    this.fields = fields;
  }

  /** No body at all is one without fields. */
  static Body read(byte[] json) {
    return new Body(
        json.length == 0
            ? Json.MAPPER.createObjectNode()
            : Json.parameter("body", new String(json, UTF_8)));
  }

  <T> Optional<T> optional(String name, Class<T> type) {
    return fields.hasNonNull(name)
        ? Optional.of(convert(name, fields.get(name), type))
        : Optional.empty();
  }

  <T> T required(String name, Class<T> type) {
    return optional(name, type).orElseThrow(() -> ApiException.badField(name));
  }

  boolean flag(String name, boolean otherwise) {
    return optional(name, Boolean.class).orElse(otherwise);
  }

  /** Empty when left out. */
  <T> List<T> list(String name, Class<T> type) {
    return fields.hasNonNull(name) ? items(name, fields.get(name), type) : List.of();
  }

  List<List<Integer>> groups(String name) {
    return items(name, required(name, JsonNode.class), JsonNode.class).stream()
        .map(group -> items(name, group, Integer.class))
        .toList();
  }

  /** The settings with those changed that the body names. */
  EventSettings settings(EventSettings before) {
    ObjectNode changes = required("settings", ObjectNode.class);
    ObjectNode all = Json.MAPPER.valueToTree(before);
    String game = new Body(changes).optional("game", String.class).orElse(before.game());
    if (!game.equals(before.game())) {
      all.put("format", EventSettings.standard(game).format()).putObject("rules");
    }
    for (var change : changes.properties()) {
      JsonNode old = all.get(change.getKey());
      if (old != null && !change.getValue().isNull()) {
        if (old.getNodeType() != change.getValue().getNodeType()) {
          throw ApiException.badField(change.getKey());
        }
        all.set(change.getKey(), change.getValue());
      }
    }
    return convert("settings", all, EventSettings.class);
  }

  /** What a retry must repeat. */
  String asked() {
    return fields.deepCopy().without("force").toString();
  }

  private static <T> List<T> items(String name, JsonNode array, Class<T> type) {
    if (!array.isArray()) {
      throw ApiException.badField(name);
    }
    return array.valueStream().map(item -> convert(name, item, type)).toList();
  }

  private static <T> T convert(String name, JsonNode value, Class<T> type) {
    try {
      return Optional.ofNullable(Json.MAPPER.treeToValue(value, type))
          .orElseThrow(() -> ApiException.badField(name));
    } catch (JsonProcessingException | IllegalArgumentException mistyped) {
      throw ApiException.badField(name);
    }
  }
}
