package nekohato.cli;

import static nekohato.testing.Contract.INDEX;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nekohato.settings.Settings;
import nekohato.testing.Contract;
import nekohato.testing.LocalServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenApiTest {
  @TempDir Path data;

  @Test
  void describesExactlyTheRoutesThatTheServiceHas() throws IOException {
    var described = new ArrayList<String>();
    for (Map.Entry<String, JsonNode> path : Contract.file(INDEX).get("paths").properties()) {
      Contract.resolve(path.getValue())
          .propertyStream()
          .filter(operation -> operation.getValue().has("responses"))
          .forEach(operation -> described.add(operation.getKey() + " " + path.getKey()));
    }

    var address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    try (var service =
        new Service(data, address, Settings.parse("serial.search=false"), List.of())) {
      assertThat(service.server().routes())
          .filteredOn(route -> route.contains(" /api/"))
          .usingElementComparator(String.CASE_INSENSITIVE_ORDER)
          .containsExactlyInAnyOrderElementsOf(described);
    }
  }

  @Test
  void everyReferenceLeadsSomewhere() throws IOException {
    try (Stream<Path> parts = Files.list(INDEX.resolveSibling("openapi"))) {
      for (Path file : Stream.concat(Stream.of(INDEX), parts).toList()) {
        for (JsonNode reference : Contract.file(file).findParents("$ref")) {
          assertThat(Contract.resolve(reference)).as("%s in %s", reference, file).isNotEmpty();
        }
      }
    }
  }

  @Test
  void anAnswerThatStraysFromItsDescriptionIsCaught() {
    try (var server = new LocalServer(data)) {
      var table = server.create("game: neko\nplayers: A, B");
      var state = (ObjectNode) server.state(table);
      assertThat(Contract.faults("GET", table.path(), 200, state)).isEmpty();

      state.put("revision", "seven").put("colour", "red");

      assertThat(Contract.faults("GET", table.path(), 200, state))
          .containsExactly("$.revision may not be \"seven\"", "$.colour is not described");
    }
  }
}
