package nekohato.host.wifi;

import static java.util.Comparator.comparingInt;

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

  private final Machine machine;
  private final HostFile choices;
  private final NetworkManager manager;
  private final Country country;
  private final Connector connector;

  /** The adapter forgets the networks while it is the hotspot, which is when they are needed. */
  private List<Network> seen = List.of();

  private @Nullable Consumer<Adapter> requested;
  private @Nullable Message problem;

  public Wifi(Machine machine, HostFile choices, SystemBus bus, LongSupplier nanoTime) {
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
      String failed = connector.failedJoin();
      Message why = problem == null && failed != null ? joinFailed(failed) : problem;
      return state(mode(adapter), name, nearby(adapter), why);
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

  /** Call every few seconds. */
  public synchronized void step() {
    if (!isManaged() && requested == null) {
      return;
    }
    try {
      Consumer<Adapter> request = requested;
      requested = null;
      if (isManaged()) {
        prepareRadio();
      }
      if (request != null) {
        request.accept(manager.adapter());
      }
      if (isManaged()) {
        Adapter adapter = manager.adapter();
        if (!adapter.connected()) {
          look(adapter);
        }
        connector.step(adapter);
        problem = adapter.connected() ? null : problem;
      }
    } catch (HostException e) {
      if (!e.problem().equals(problem)) {
        LoggerFactory.getLogger(Wifi.class).warn("{}", Language.ENGLISH.say(e.problem()));
      }
      problem = e.problem();
    }
  }

  private void prepareRadio() {
    country.applyIfPending();
    if (!manager.isRadioOn()) {
      if (country.isMissing()) {
        throw new HostException("no-country");
      }
      manager.turnRadioOn();
      problem = null;
    }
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

  private static Message joinFailed(String name) {
    return Message.of("host.join-failed", name);
  }
}
