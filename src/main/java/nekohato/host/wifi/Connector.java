package nekohato.host.wifi;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import nekohato.host.HostException;
import nekohato.host.HostFile;
import nekohato.host.Machine;
import nekohato.host.wifi.NetworkManager.Adapter;
import nekohato.host.wifi.NetworkManager.Profile;
import org.freedesktop.dbus.types.Variant;
import org.jspecify.annotations.Nullable;

/** Keeps the host reachable: on the network that was asked for, a known one, or the hotspot. */
final class Connector {
  static final String ALWAYS_HOTSPOT = "alwaysHotspot";

  private static final Duration NO_NETWORK = Duration.ofMinutes(1);
  private static final Duration JOINING = Duration.ofMinutes(1);
  private static final Duration CHANGEOVER = Duration.ofSeconds(10);
  private static final Duration UNUSED_HOTSPOT = Duration.ofMinutes(5);

  private final NetworkManager manager;
  private final Machine machine;
  private final HostFile choices;
  private final LongSupplier nanoTime;

  /** When the adapter was last seen on a network, or last told to do something. */
  private long since;

  private @Nullable Join join;
  private boolean hotspotDue;
  private boolean starting;
  private @Nullable String failedJoin;

  /** {@code isNew} marks a profile that was made for this try, and goes if the try fails. */
  private record Join(String profile, String ssid, boolean isNew) {}

  Connector(NetworkManager manager, Machine machine, HostFile choices, LongSupplier nanoTime) {
    this.manager = manager;
    this.machine = machine;
    this.choices = choices;
    this.nanoTime = nanoTime;
    reset();
  }

  void reset() {
    since = nanoTime.getAsLong();
    join = null;
    failedJoin = null;
    hotspotDue = false;
    starting = true;
  }

  boolean isJoining() {
    return join != null;
  }

  /** The name of the network that the latest try did not get into. */
  @Nullable String failedJoin() {
    return failedJoin;
  }

  void wantHotspot() {
    abandonJoin();
    failedJoin = null;
    hotspotDue = true;
  }

  void joinNew(Adapter adapter, String ssid, Map<String, Map<String, Variant<?>>> profile) {
    abandonJoin();
    begin(adapter, new Join(manager.add(profile), ssid, true));
  }

  void joinKnown(Adapter adapter, Profile profile) {
    abandonJoin();
    begin(adapter, new Join(profile.path(), profile.ssid(), false));
  }

  void step(Adapter adapter) {
    // A hotspot that outlived the service's restart has phones on it, and is not raised again.
    hotspotDue |= starting && join == null && choices.flag(ALWAYS_HOTSPOT) && !adapter.isHotspot();
    starting = false;
    if (join != null) {
      follow(adapter, join);
    } else if (hotspotDue) {
      raiseHotspot(adapter);
    } else if (adapter.isHotspot() && adapter.connected()) {
      leaveUnusedHotspot(adapter);
    } else if (!choices.flag(ALWAYS_HOTSPOT) && (adapter.connected() || adapter.cable())) {
      since = nanoTime.getAsLong();
    } else if (hasPassed(NO_NETWORK)) {
      raiseHotspot(adapter);
    }
  }

  void removeHotspot() {
    delete(Profile::isHotspot);
  }

  private void begin(Adapter adapter, Join next) {
    join = next;
    failedJoin = null;
    hotspotDue = false;
    since = nanoTime.getAsLong();
    try {
      manager.activate(next.profile, adapter);
    } catch (HostException refused) {
      fail(next);
    }
  }

  private void follow(Adapter adapter, Join tried) {
    if (adapter.uses(tried.profile) && adapter.connected()) {
      join = null;
      since = nanoTime.getAsLong();
      choices.update(all -> all.put(ALWAYS_HOTSPOT, false));
      // Only now, so that a mistyped password never replaces one that works.
      delete(
          it ->
              it.id().startsWith(Profiles.CLIENT_PREFIX)
                  && it.ssid().equals(tried.ssid)
                  && !it.path().equals(tried.profile));
    } else if (hasPassed(adapter.uses(tried.profile) ? JOINING : CHANGEOVER)) {
      fail(tried);
    }
  }

  private void fail(Join tried) {
    wantHotspot();
    failedJoin = Network.nameOf(tried.ssid);
  }

  private void abandonJoin() {
    Join tried = join;
    join = null;
    if (tried != null && tried.isNew) {
      delete(it -> it.path().equals(tried.profile));
    }
  }

  /** A try that fails is made again after a minute with no network. */
  private void raiseHotspot(Adapter adapter) {
    hotspotDue = false;
    since = nanoTime.getAsLong();
    removeHotspot();
    manager.activate(manager.add(Profiles.hotspot(Hotspot.of(choices))), adapter);
  }

  /** After a power cut the router may start later than the host. */
  private void leaveUnusedHotspot(Adapter adapter) {
    if (choices.flag(ALWAYS_HOTSPOT) || hasPhones()) {
      since = nanoTime.getAsLong();
    } else if (hasPassed(UNUSED_HOTSPOT)) {
      since = nanoTime.getAsLong();
      List<String> near = manager.networks(adapter).stream().map(Network::ssid).toList();
      manager.profiles().stream()
          .filter(it -> !it.accessPoint() && near.contains(it.ssid()))
          .findFirst()
          .ifPresent(known -> joinKnown(adapter, known));
    } else if (hasPassed(UNUSED_HOTSPOT.minus(CHANGEOVER))) {
      manager.scan(adapter);
    }
  }

  private boolean hasPhones() {
    String subnet = Hotspot.ADDRESS.substring(0, Hotspot.ADDRESS.lastIndexOf('.') + 1);
    return machine.read("proc/net/arp").lines().anyMatch(line -> line.startsWith(subnet));
  }

  private void delete(Predicate<Profile> which) {
    manager.profiles().stream().filter(which).forEach(it -> manager.delete(it.path()));
  }

  private boolean hasPassed(Duration time) {
    return nanoTime.getAsLong() - since >= time.toNanos();
  }
}
