package nekohato.cli.doctor;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLConnection;
import java.util.List;
import java.util.Optional;
import nekohato.game.Message;
import nekohato.host.Finding;
import nekohato.table.devices.SourceView;

/** A Nekohato that already runs. It holds the hardware, so it is asked how that is doing. */
public record RunningService(List<Source> sources) {
  private static final int PATIENCE_MILLIS = 5000;
  private static final int MOST_BYTES = 1 << 20;

  /** {@code detail} is a message or a text, which is empty when there is nothing to add. */
  record Source(String kind, Object name, boolean ready, Object detail) {
    static Source of(SourceView view) {
      Object name = view.kind().equals("camera") ? Message.of("doctor.topic.camera") : view.name();
      Object detail = view.detail() == null ? "" : view.detail();
      return new Source(view.kind(), name, view.state().equals("ready"), detail);
    }

    Finding finding(boolean needed) {
      return ready
          ? Finding.ok(kind, "ready", name, detail)
          : Finding.lack(needed, kind, Message.of("doctor.not-ready", name, detail));
    }
  }

  /** For the service itself. */
  public static RunningService of(List<SourceView> sources) {
    return new RunningService(sources.stream().map(Source::of).toList());
  }

  static Optional<RunningService> at(InetSocketAddress address) {
    InetAddress host = address.getAddress();
    String number =
        (host.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : host).getHostAddress();
    try {
      var dice = new URI("http", null, number, address.getPort(), "/api/dice", null, null);
      URLConnection connection = dice.toURL().openConnection(Proxy.NO_PROXY);
      connection.setConnectTimeout(PATIENCE_MILLIS);
      connection.setReadTimeout(PATIENCE_MILLIS);
      try (InputStream in = connection.getInputStream()) {
        JsonNode sources = new ObjectMapper().readTree(in.readNBytes(MOST_BYTES)).path("sources");
        return sources.isArray()
            ? Optional.of(
                new RunningService(sources.valueStream().map(RunningService::read).toList()))
            : Optional.empty();
      }
    } catch (IOException | URISyntaxException somethingElse) {
      return Optional.empty();
    }
  }

  List<Finding> findings(String kind, boolean needed) {
    return sources.stream()
        .filter(source -> source.kind.equals(kind))
        .map(source -> source.finding(needed))
        .toList();
  }

  private static Source read(JsonNode source) {
    return new Source(
        source.path("kind").asText(),
        source.path("name").asText(),
        source.path("state").asText().equals("ready"),
        source.path("detail").path("en").asText());
  }
}
