package nekohato.table.log;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A stored JSON object whose fields are taken one by one, so that any left over are noticed. */
final class Fields {
  private final ObjectNode rest;
  private final boolean strict;

  private Fields(ObjectNode rest, boolean strict) {
    this.rest = rest;
    this.strict = strict;
  }

  /** Unless {@code strict}, unknown fields are passed over. */
  static <T> T read(JsonNode node, boolean strict, Function<Fields, T> reader) {
    if (!(node instanceof ObjectNode object)) {
      throw new UnknownEntryException("not an object");
    }
    T value = reader.apply(new Fields(object, strict));
    if (strict && !object.isEmpty()) {
      throw new UnknownEntryException("an unknown field");
    }
    return value;
  }

  String text(String name) {
    String text = optionalText(name);
    if (text == null) {
      throw new UnknownEntryException("no " + name);
    }
    return text;
  }

  @Nullable String optionalText(String name) {
    return take(name, JsonNode::isTextual).textValue();
  }

  long number(String name, long otherwise) {
    return take(name, node -> node.isIntegralNumber() && node.canConvertToLong()).asLong(otherwise);
  }

  int integer(String name, int otherwise) {
    return take(name, JsonNode::isInt).asInt(otherwise);
  }

  boolean flag(String name) {
    return take(name, JsonNode::isBoolean).asBoolean();
  }

  <T> @Nullable T object(String name, Function<Fields, T> reader) {
    JsonNode node = take(name, JsonNode::isObject);
    return node.isMissingNode() ? null : read(node, strict, reader);
  }

  <T> List<T> list(String name, Function<Fields, T> reader) {
    List<T> items = new ArrayList<>();
    take(name, JsonNode::isArray).forEach(item -> items.add(read(item, strict, reader)));
    return List.copyOf(items);
  }

  Map<String, Integer> counts(String name) {
    Map<String, Integer> counts = new HashMap<>();
    take(name, node -> node.isObject() && node.valueStream().allMatch(JsonNode::isInt))
        .forEachEntry((key, count) -> counts.put(key, count.asInt()));
    return Map.copyOf(counts);
  }

  private JsonNode take(String name, Predicate<JsonNode> fits) {
    JsonNode node = rest.remove(name);
    if (node == null || node.isNull()) {
      return rest.missingNode();
    }
    if (!fits.test(node)) {
      throw new UnknownEntryException("a bad " + name);
    }
    return node;
  }
}
