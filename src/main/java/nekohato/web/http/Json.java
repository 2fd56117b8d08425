package nekohato.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import nekohato.game.Message;
import nekohato.game.View;
import nekohato.text.Language;

/** The API's JSON. Unknown fields are ignored, so that a newer client works with this service. */
public final class Json {
  private static final int MAX_DEPTH = 16;

  public static final ObjectMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
          .addModule(new SimpleModule().addSerializer(Message.class, new InEveryLanguage()))
          .addMixIn(View.Sparse.class, WithoutNulls.class)
          .build();

  @JsonInclude(JsonInclude.Include.NON_NULL)
  private interface WithoutNulls {}

  private Json() {}

  public static byte[] bytes(Object value) {
    try {
      return MAPPER.writeValueAsBytes(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String text(Object value) {
    return new String(bytes(value), UTF_8);
  }

  /** A query parameter that holds a JSON object. */
  public static ObjectNode parameter(String name, String json) {
    try {
      return read(json.getBytes(UTF_8), ObjectNode.class);
    } catch (ApiException unreadable) {
      throw ApiException.badField(name);
    }
  }

  static <T> T read(byte[] json, Class<T> type) {
    try {
      T value = MAPPER.readValue(json, type);
      if (value == null) {
        throw notJson();
      }
      return value;
    } catch (IOException e) {
      if (e instanceof StreamConstraintsException
          || e.getCause() instanceof StreamConstraintsException) {
        throw ApiException.of(413, "too-deep", MAX_DEPTH);
      }
      if (e instanceof JsonMappingException mismatch && !mismatch.getPath().isEmpty()) {
        throw ApiException.badField(String.valueOf(mismatch.getPath().get(0).getFieldName()));
      }
      throw notJson();
    }
  }

  private static ApiException notJson() {
    return new ApiException(400, "unreadable", Message.of("web.not-json"));
  }

  /** One broadcast reaches phones of every language, so each picks its own sentence. */
  private static final class InEveryLanguage extends JsonSerializer<Message> {
    @Override
    public void serialize(Message message, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      out.writeStartObject();
      for (Language language : Language.values()) {
        out.writeStringField(language.code(), language.say(message));
      }
      out.writeEndObject();
    }
  }
}
