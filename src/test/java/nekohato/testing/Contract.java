package nekohato.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Holds real answers to docs/openapi.yaml. It is stricter than a JSON Schema validator, which would
 * pass a field that is not described, and the page's types would then lack it.
 */
public final class Contract {
  public static final Path INDEX = Path.of("docs", "openapi.yaml");

  private static final YAMLMapper YAML = new YAMLMapper();
  private static final Map<Path, JsonNode> FILES = new ConcurrentHashMap<>();
  private static final Map<String, JsonNode> TARGETS = new ConcurrentHashMap<>();
  private static final Map<String, Pattern> ROUTES = new ConcurrentHashMap<>();

  private Contract() {}

  /** Fails if a described route gave JSON that is not as described. */
  public static Client.Reply check(String method, String address, Client.Reply reply) {
    boolean json =
        reply.headers().firstValue("Content-Type").orElse("").startsWith("application/json");
    if (json && reply.bytes().length > 0 && reply.bytes().length < 1 << 20) {
      List<String> faults = faults(method, address, reply.status(), reply.json());
      if (!faults.isEmpty()) {
        throw new AssertionError(
            "%s %s is not as %s says: %s".formatted(method, address, INDEX, faults));
      }
    }
    return reply;
  }

  public static List<String> faults(String method, String address, int status, JsonNode answer) {
    JsonNode responses = operation(method, address.split("\\?", -1)[0]).path("responses");
    if (responses.isMissingNode()) {
      return List.of();
    }
    JsonNode response = responses.path(String.valueOf(status));
    if (response.isMissingNode() && status < 400) {
      return List.of("status " + status + " is not described");
    }
    JsonNode schema = resolve(response).at("/content/application~1json/schema");
    if (schema.isMissingNode() && status >= 400) {
      schema = file(INDEX).at("/components/schemas/Problem");
    }
    return schema.isMissingNode()
        ? List.of("no schema for status " + status)
        : faults(schema, answer, "$").stream().distinct().limit(12).toList();
  }

  /** The node itself, or what its {@code $ref} leads to. */
  public static JsonNode resolve(JsonNode node) {
    return node.has("$ref") ? resolve(target(node.get("$ref").asText())) : node;
  }

  /** One of the description's files, with each reference made to start from the project's root. */
  public static JsonNode file(Path path) {
    return FILES.computeIfAbsent(path.normalize(), Contract::read);
  }

  private static JsonNode read(Path path) {
    try {
      JsonNode tree = YAML.readTree(path.toFile());
      for (JsonNode holder : tree.findParents("$ref")) {
        String reference = holder.get("$ref").asText();
        String from = reference.startsWith("#") ? path.toString() : path.getParent() + "/";
        ((ObjectNode) holder).put("$ref", from + reference);
      }
      return tree;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonNode target(String reference) {
    return TARGETS.computeIfAbsent(
        reference,
        key -> {
          String[] parts = URLDecoder.decode(key, UTF_8).split("#", 2);
          return file(Path.of(parts[0])).at(parts[1]);
        });
  }

  private static JsonNode operation(String method, String path) {
    String verb = method.toLowerCase(Locale.ROOT);
    return file(INDEX)
        .get("paths")
        .propertyStream()
        .filter(route -> pattern(route.getKey()).matcher(path).matches())
        .sorted(Comparator.comparingInt(route -> route.getKey().split("\\{", -1).length))
        .map(route -> resolve(route.getValue()).path(verb))
        .filter(operation -> !operation.isMissingNode())
        .findFirst()
        .orElse(YAML.missingNode());
  }

  private static Pattern pattern(String route) {
    return ROUTES.computeIfAbsent(
        route, key -> Pattern.compile(key.replaceAll("\\{\\w+}", "[^/]+")));
  }

  private static List<String> faults(JsonNode schema, JsonNode value, String place) {
    var match = new Match(value, place);
    match.apply(schema);
    if (!match.described.isEmpty() && !match.open) {
      value
          .propertyStream()
          .map(Map.Entry::getKey)
          .filter(name -> !match.described.contains(name))
          .forEach(name -> match.faults.add(place + "." + name + " is not described"));
    }
    return match.faults;
  }

  /** One value against the schemas that together describe it. */
  private static final class Match {
    final JsonNode value;
    final String place;
    final List<String> faults = new ArrayList<>();
    final Set<String> described = new HashSet<>();
    boolean open;

    Match(JsonNode value, String place) {
      this.value = value;
      this.place = place;
    }

    void apply(JsonNode schema) {
      if (schema.has("$ref")) {
        apply(target(schema.get("$ref").asText()));
      }
      schema.path("allOf").forEach(this::apply);
      chooseFrom(schema.has("oneOf") ? schema.get("oneOf") : schema.path("anyOf"));
      checkKind(schema);
      if (value.isArray() && schema.has("items")) {
        value.forEach(item -> faults.addAll(faults(schema.get("items"), item, place + "[]")));
      } else if (value.isObject()) {
        checkFields(schema);
      }
    }

    private void chooseFrom(JsonNode choices) {
      choices
          .valueStream()
          .map(this::tried)
          .min(
              Comparator.<Match>comparingInt(match -> match.faults.size())
                  .thenComparingLong(Match::undescribed))
          .ifPresent(
              best -> {
                faults.addAll(best.faults);
                described.addAll(best.described);
                open |= best.open;
              });
    }

    private Match tried(JsonNode schema) {
      var match = new Match(value, place);
      match.apply(schema);
      return match;
    }

    private long undescribed() {
      return value.propertyStream().filter(field -> !described.contains(field.getKey())).count();
    }

    private void checkKind(JsonNode schema) {
      JsonNode type = schema.path("type");
      boolean fits =
          type.isMissingNode()
              ? !schema.has("properties") || value.isObject()
              : type.isArray() ? type.valueStream().anyMatch(this::is) : is(type);
      boolean listed =
          !schema.has("enum") || schema.get("enum").valueStream().anyMatch(value::equals);
      if (!fits || !listed || (schema.has("const") && !schema.get("const").equals(value))) {
        faults.add(place + " may not be " + (value.isValueNode() ? value : value.getNodeType()));
      }
    }

    private boolean is(JsonNode type) {
      return switch (type.asText()) {
        case "integer" -> value.isIntegralNumber();
        case "number" -> value.isNumber();
        case "string" -> value.isTextual();
        case "boolean" -> value.isBoolean();
        case "array" -> value.isArray();
        case "object" -> value.isObject();
        default -> value.isNull();
      };
    }

    private void checkFields(JsonNode schema) {
      for (JsonNode name : schema.path("required")) {
        if (!value.has(name.asText())) {
          faults.add(place + "." + name.asText() + " is missing");
        }
      }
      JsonNode properties = schema.path("properties");
      properties.fieldNames().forEachRemaining(described::add);
      JsonNode others = schema.path("additionalProperties");
      open |= others.isObject() || others.asBoolean();
      for (Map.Entry<String, JsonNode> field : value.properties()) {
        JsonNode own = properties.has(field.getKey()) ? properties.get(field.getKey()) : others;
        if (own.isObject()) {
          faults.addAll(faults(own, field.getValue(), place + "." + field.getKey()));
        }
      }
    }
  }
}
