package nekohato.host.wifi;

import static java.util.Comparator.comparingInt;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import nekohato.game.Message;
import nekohato.host.HostException;
import nekohato.host.HostFile;
import nekohato.host.Machine;
import nekohato.host.SystemBus;
import nekohato.host.wifi.Network.Security;
import nekohato.host.wifi.NetworkManager.Adapter;
import nekohato.host.wifi.NetworkManager.Profile;
import nekohato.text.Language;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The host's Wi-Fi. NetworkManager hears nothing from it until the owner has turned this on. A
 * change of network waits for the next {@link #step}, so that the phone gets its answer first.
 */
public final class Wifi {
  private static final String MANAGED = "manageWifi";

  /** A little longer than it takes for what failed to be tried again. */
  private static final Duration PROBLEM_SHOWN = Duration.ofSeconds(70);

  private final LongSupplier nanoTime;
  private final Machine machine;
  private final HostFile choices;
  private final NetworkManager manager;
  private final Country country;
  private final Connector connector;

  /** The adapter forgets the networks while it is the hotspot, which is when they are needed. */
  private List<Network> seen = List.of();

  private @Nullable Consumer<Adapter> requested;
  private @Nullable Message problem;
  private long problemAt;

  public Wifi(Machine machine, HostFile choices, SystemBus bus, LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
    this.machine = machine;
    this.choices = choices;
    manager = new NetworkManager(bus);
    country = new Country(machine, choices, bus);
    connector = new Connector(manager, machine, choices, nanoTime);
  }

  /** For the boot file: a running service sees this after its next start. */
  public static void turnOnAtStart(HostFile choices) {
    choices.update(all -> all.put(MANAGED, true));
  }

  public boolean isManaged() {
    return machine.isControlled() && choices.flag(MANAGED);
  }

  public synchronized void manage(boolean on) {
    if (!machine.isControlled()) {
      throw new HostException("not-controlled");
    }
    if (on == isManaged()) {
      return;
    }
    Hotspot.of(choices).save(choices);
    choices.update(all -> all.put(MANAGED, on).put(Connector.ALWAYS_HOTSPOT, false));
    connector.reset();
    problem = null;
    requested = on ? null : adapter -> connector.removeHotspot();
  }

  public synchronized WifiState state() {
    if (!isManaged()) {
      return state("unmanaged", null, List.of(), null);
    }
    try {
      Adapter adapter = manager.adapter();
      Profile profile = adapter.profile();
      String name = profile == null ? null : Network.nameOf(profile.ssid());
      return state(mode(adapter), name, nearby(adapter), problem());
    } catch (HostException e) {
      return state("off", null, List.of(), e.problem());
    }
  }

  public synchronized void scan() {
    manager.scan(managedAdapter());
  }

  /** With no password, a known network is joined with its saved one. */
  public synchronized void join(String name, String password) {
    Hotspot.checkName(name.replace('\uFFFD', '?'));
    look(managedAdapter());
    Optional<Network> visible = seen.stream().filter(it -> it.name().equals(name)).findFirst();
    Security guess = password.isEmpty() ? Security.OPEN : Security.PSK;
    Network network = visible.orElse(new Network(Network.ssidOf(name), 0, guess));
    Optional<Profile> known =
        known().stream().filter(it -> it.ssid().equals(network.ssid())).findFirst();
    if (password.isEmpty() && known.isPresent()) {
      requested = adapter -> connector.joinKnown(adapter, known.get());
      return;
    }
    if (network.security() == Security.UNSUPPORTED) {
      throw new HostException("unsupported-network", name);
    }
    if (network.security().needsPassword() && !password.matches("\\p{XDigit}{64}")) {
      Hotspot.checkPassword(password);
    }
    var profile = Profiles.client(network, password, visible.isEmpty());
    requested = adapter -> connector.joinNew(adapter, network.ssid(), profile);
  }

  /** Saves the hotspot's name and password. With {@code always}, it is up until a join. */
  public synchronized void setHotspot(Hotspot hotspot, boolean always) {
    Adapter adapter = managedAdapter();
    boolean changed = !hotspot.equals(Hotspot.of(choices));
    hotspot.save(choices);
    choices.update(all -> all.put(Connector.ALWAYS_HOTSPOT, always));
    if (adapter.isHotspot() ? changed : always) {
      requested = now -> connector.wantHotspot();
    }
  }

  public synchronized void setCountry(String code) {
    managedAdapter();
    Country.choose(choices, code);
    country.applyIfPending();
  }

  /** Call every few seconds. Each part is tried whether or not the one before it failed. */
  public synchronized void step() {
    Consumer<Adapter> request = requested;
    requested = null;
    if (isManaged()) {
      attempt(country::applyIfPending);
      attempt(this::turnRadioOn);
    }
    if (request != null) {
      attempt(() -> request.accept(manager.adapter()));
    }
    if (isManaged()) {
      attempt(this::stayReachable);
    }
  }

  private void turnRadioOn() {
    if (!manager.isRadioOn() && !country.isMissing()) {
      manager.turnRadioOn();
    }
  }

  private void stayReachable() {
    Adapter adapter = manager.adapter();
    if (!adapter.connected()) {
      look(adapter);
    }
    if (manager.isRadioOn()) {
      connector.step(adapter);
    }
  }

  private void attempt(Runnable part) {
    try {
      part.run();
    } catch (HostException e) {
      if (!e.problem().equals(problem)) {
        LoggerFactory.getLogger(Wifi.class).warn("{}", Language.ENGLISH.say(e.problem()));
      }
      problem = e.problem();
      problemAt = nanoTime.getAsLong();
    }
  }

  private @Nullable Message problem() {
    String failed = connector.failedJoin();
    if (country.isMissing() && !manager.isRadioOn()) {
      return Message.of("host.no-country");
    }
    if (problem != null && nanoTime.getAsLong() - problemAt < PROBLEM_SHOWN.toNanos()) {
      return problem;
    }
    return failed == null ? null : Message.of("host.join-failed", failed);
  }

  private String mode(Adapter adapter) {
    if (requested != null || connector.isJoining()) {
      return "joining";
    }
    if (adapter.connected()) {
      return adapter.isHotspot() ? "hotspot" : "joined";
    }
    return manager.isRadioOn() ? "searching" : "off";
  }

  private List<WifiState.Nearby> nearby(Adapter adapter) {
    look(adapter);
    List<String> known = known().stream().map(Profile::ssid).toList();
    return seen.stream().map(it -> WifiState.Nearby.of(it, known.contains(it.ssid()))).toList();
  }

  private void look(Adapter adapter) {
    var names = new HashSet<String>();
    List<Network> found =
        manager.networks(adapter).stream()
            .sorted(comparingInt(Network::strength).reversed())
            .filter(it -> !it.name().trim().isEmpty() && names.add(it.name()))
            .toList();
    seen = found.isEmpty() ? seen : found;
  }

  private List<Profile> known() {
    return manager.profiles().stream().filter(it -> !it.accessPoint()).toList();
  }

  private Adapter managedAdapter() {
    if (!isManaged()) {
      throw new HostException(machine.isControlled() ? "wifi-unmanaged" : "not-controlled");
    }
    return manager.adapter();
  }

  private WifiState state(
      String mode, @Nullable String name, List<WifiState.Nearby> nearby, @Nullable Message why) {
    boolean always = choices.flag(Connector.ALWAYS_HOTSPOT);
    String code = country.canBeSet() ? country.code() : null;
    return new WifiState(mode, name, always, Hotspot.of(choices), code, nearby, why);
  }
}
