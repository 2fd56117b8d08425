package nekohato.host;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import nekohato.host.SystemBus.Remote;

/** The computer's date and time zone, through timedated. */
public final class SystemClock {
  private static final String NAME = "org.freedesktop.timedate1";
  private static final boolean INTERACTIVE = false;
  private static final int TRIES = 20;
  private static final Duration PAUSE = Duration.ofMillis(250);

  private final Remote timedated;

  /** {@code networkTime} is whether a time server has set the clock. */
  public record State(String zone, boolean networkTime) {}

  public SystemClock(SystemBus bus) {
    timedated = bus.daemon(NAME, NAME);
  }

  public State state() {
    Map<String, Object> now = timedated.properties();
    return new State(String.valueOf(now.get("Timezone")), isSet(now, "NTPSynchronized"));
  }

  /** A clock that a time server has set is better than a phone's, and is left alone. */
  public synchronized void setTime(Instant time) {
    long began = System.nanoTime();
    Map<String, Object> now = timedated.properties();
    if (isSet(now, "NTPSynchronized")) {
      return;
    }
    // timedated refuses a time while it is told to use a server, even one that it cannot reach.
    boolean usesServer = isSet(now, "NTP");
    if (usesServer) {
      timedated.call("SetNTP", "bb", false, INTERACTIVE);
    }
    try {
      retry(
          () -> {
            long micros = time.toEpochMilli() * 1000 + (System.nanoTime() - began) / 1000;
            timedated.call("SetTime", "xbb", micros, false, INTERACTIVE);
          });
    } finally {
      if (usesServer) {
        retry(() -> timedated.call("SetNTP", "bb", true, INTERACTIVE));
      }
    }
  }

  /** Returns the zone under the name that the computer knows it by. */
  public ZoneId setZone(ZoneId zone) {
    try {
      timedated.call("SetTimezone", "sb", zone.getId(), INTERACTIVE);
      return zone;
    } catch (HostException refused) {
      // Browsers give old names, such as Asia/Calcutta, that newer systems no longer ship.
      ZoneId same =
          zones()
              .filter(it -> !it.equals(zone) && it.getRules().equals(zone.getRules()))
              .findFirst()
              .orElseThrow(() -> refused);
      timedated.call("SetTimezone", "sb", same.getId(), INTERACTIVE);
      return same;
    }
  }

  private Stream<ZoneId> zones() {
    Object listed = timedated.call("ListTimezones", "");
    Stream<?> names =
        listed instanceof Collection<?> list ? list.stream() : Arrays.stream((Object[]) listed);
    return names
        .map(String::valueOf)
        .filter(ZoneId.getAvailableZoneIds()::contains)
        .map(ZoneId::of);
  }

  /** timedated refuses while its job of stopping the time service is under way. */
  private static void retry(Runnable call) {
    for (int tried = 1; ; tried++) {
      try {
        call.run();
        return;
      } catch (HostException e) {
        if (tried == TRIES || !e.code().equals("daemon-refused")) {
          throw e;
        }
        LockSupport.parkNanos(PAUSE.toNanos());
      }
    }
  }

  private static boolean isSet(Map<String, Object> properties, String name) {
    return Boolean.TRUE.equals(properties.get(name));
  }
}
