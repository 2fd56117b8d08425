package nekohato.web.live;

import static org.assertj.core.api.Assertions.assertThat;

import nekohato.web.http.Json;
import org.junit.jupiter.api.Test;

class WatcherTest {
  private final HeldConnection connection = new HeldConnection();
  private final Watcher watcher = new Watcher(connection, offered -> {}, gone -> {});

  @Test
  void stalledPhonesHoldOnlySoMuchBetweenThem() {
    var streams = new Streams();
    var feed = new Feed(() -> new byte[500_000]);

    for (int phone = 0; phone < 100; phone++) {
      streams.watch(feed, new HeldConnection());
    }

    assertThat(streams.count()).isBetween(10, 20);
    streams.close();
  }

  @Test
  void aSlowPhoneSkipsToTheLatestState() {
    watcher.offer(new FeedMessage(Json.bytes(1)));
    watcher.offer(new FeedMessage(Json.bytes(2)));
    watcher.offer(new FeedMessage(Json.bytes(3)));
    assertThat(connection.written).containsExactly("1");

    connection.pending.accept(true);

    assertThat(connection.written).containsExactly("1", "3");
  }

  @Test
  void aWriteThatSpansAWholeBeatDropsThePhone() {
    watcher.offer(new FeedMessage(Json.bytes(1)));
    watcher.beat();
    assertThat(connection.closed).isFalse();

    watcher.beat();

    assertThat(connection.closed).isTrue();
  }

  @Test
  void aQuietPhoneThatTakesItsBeatsStays() {
    for (int beat = 0; beat < 3; beat++) {
      watcher.beat();
      connection.pending.accept(true);
    }

    assertThat(connection.written).containsExactly("beat", "beat", "beat");
    assertThat(connection.closed).isFalse();
  }
}
