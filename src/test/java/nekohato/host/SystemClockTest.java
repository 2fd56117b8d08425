package nekohato.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SystemClockTest {
  @TempDir Path folder;

  @Test
  void setsTheTimeAroundNtpUnlessAServerHasSetIt() throws IOException {
    try (var pi = new FakePi(folder);
        var bus = new SystemBus(pi.machine())) {
      var clock = new SystemClock(bus);
      clock.setTime(Instant.ofEpochSecond(1_800_000_000));
      pi.tell("Synchronise");
      clock.setTime(Instant.ofEpochSecond(1_900_000_000));

      assertThat(String.join("; ", pi.calls("SetNTP|SetTime")))
          .matches("SetNTP False False; SetTime 1800000\\d{9} False False; SetNTP True False");
      assertThat(clock.setZone(ZoneId.of("Asia/Calcutta"))).hasToString("Asia/Kolkata");
      assertThat(clock.state()).isEqualTo(new SystemClock.State("Asia/Kolkata", true));
      assertThatThrownBy(() -> clock.setZone(ZoneId.of("Europe/Paris")))
          .hasMessage("daemon-refused");
    }
  }

  @Test
  void saysThatADaemonOrTheBusIsMissing() throws IOException {
    try (var empty = new PrivateBus(folder);
        var bus = new SystemBus(new Machine(folder, empty.address()));
        var noBus = new SystemBus(new Machine(folder, empty.address() + "-gone"))) {
      assertThatThrownBy(new SystemClock(bus)::state).hasMessage("no-daemon");
      assertThatThrownBy(new Power(noBus)::restart).hasMessage("no-daemon");
    }
  }
}
