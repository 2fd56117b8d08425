package nekohato.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostPinSessionsTest {
  @TempDir Path data;

  private String pin = "123456";
  private Duration uptime = Duration.ZERO;
  private Duration date = Duration.ofDays(20_000);

  @Test
  void aSignInLastsTwelveHoursThroughANewDateAndARestart() throws IOException {
    HostPinSessions sessions = start();
    String token = sessions.open();
    uptime = Duration.ofHours(5);
    date = date.plusDays(30);
    assertThat(sessions.isOpen(token)).isTrue();
    sessions.save();

    uptime = Duration.ZERO;
    sessions = start();
    uptime = Duration.ofHours(7).minusSeconds(1);
    assertThat(sessions.isOpen(token)).isTrue();
    uptime = Duration.ofHours(7);
    assertThat(sessions.isOpen(token)).isFalse();
    assertThat(Files.readString(data.resolve("sign-ins"))).doesNotContain(token.substring(5));
  }

  @Test
  void itEndsWhenAskedAndWhenThePinChanges() {
    HostPinSessions sessions = start();
    String ended = sessions.open();
    String other = sessions.open();
    sessions.end(ended);

    sessions = start();
    assertThat(sessions.isOpen(ended)).isFalse();
    assertThat(sessions.isOpen(other)).isTrue();
    pin = "654321";
    assertThat(sessions.isOpen(other)).isFalse();
  }

  private HostPinSessions start() {
    var sessions = new HostPinSessions(() -> pin, () -> uptime.toNanos(), () -> date.toMillis());
    sessions.keepIn(data);
    return sessions;
  }
}
