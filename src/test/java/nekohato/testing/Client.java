package nekohato.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;

/** Talks to a service as a script would. A lost connection is an {@link UncheckedIOException}. */
public abstract class Client {
  public static final ObjectMapper JSON = new ObjectMapper();
  public static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  /** A table with its tokens. */
  public record Created(String id, String refereeToken, String playerToken) {
    public String path() {
      return "/api/tables/" + id;
    }
  }

  /** One answer. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Reply(int status, HttpHeaders headers, byte[] bytes) {
    public String text() {
      return new String(bytes, UTF_8);
    }

    public JsonNode json() {
      return parse(text());
    }

    /** Such as "409 stale-revision". */
    public String outcome() {
      return status < 400 ? String.valueOf(status) : status + " " + json().path("reason").asText();
    }

    public Reply expect(int wanted) {
      if (status != wanted) {
        throw new AssertionError("Wanted " + wanted + " but got " + status + ": " + text());
      }
      return this;
    }
  }

  /** With no slash at the end. */
  public abstract String url();

  public static JsonNode parse(String json) {
    try {
      return JSON.readTree(json);
    } catch (IOException e) {
      throw new AssertionError("Not JSON: " + json, e);
    }
  }

  public static String[] bearer(String token) {
    return new String[] {"Authorization", "Bearer " + token};
  }

  public Created create(String record) {
    JsonNode made = post("/api/tables", record).expect(201).json();
    return new Created(
        made.get("id").asText(),
        made.get("refereeToken").asText(),
        made.get("playerToken").asText());
  }

  public JsonNode state(Created table) {
    return get(table.path()).expect(200).json();
  }

  /** Sends a change as the referee, at the current revision and with a new key. */
  public Reply change(Created table, String action, Map<String, ?> fields) {
    return change(table, table.refereeToken(), action, fields);
  }

  public Reply change(Created table, String token, String action, Map<String, ?> fields) {
    var body = JSON.createObjectNode().put("key", UUID.randomUUID().toString());
    body.set("revision", state(table).get("revision"));
    fields.forEach(body::putPOJO);
    return post(table.path() + "/" + action, body, bearer(token));
  }

  /** Plays moves that must be accepted, and gives the state after them. */
  public JsonNode play(Created table, String... moves) {
    for (String move : moves) {
      change(table, "moves", Map.of("move", move)).expect(200);
    }
    return state(table);
  }

  public Reply get(String path, String... headers) {
    return send("GET", path, new byte[0], headers);
  }

  public Reply post(String path, Object body, String... headers) {
    return send("POST", path, body, headers);
  }

  /** Text and bytes go as they are, and anything else as JSON. Headers are names and values. */
  public Reply send(String method, String path, Object body, String... headers) {
    try {
      boolean raw = body instanceof String || body instanceof byte[];
      byte[] bytes =
          body instanceof byte[] given
              ? given
              : raw ? body.toString().getBytes(UTF_8) : JSON.writeValueAsBytes(body);
      var request =
          HttpRequest.newBuilder(URI.create(url() + path))
              .timeout(Duration.ofSeconds(90))
              .header("Content-Type", raw ? "text/plain" : "application/json")
              .method(method, HttpRequest.BodyPublishers.ofByteArray(bytes));
      for (int i = 0; i < headers.length; i += 2) {
        request.setHeader(headers[i], headers[i + 1]);
      }
      var response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
      return Contract.check(
          method, path, new Reply(response.statusCode(), response.headers(), response.body()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
