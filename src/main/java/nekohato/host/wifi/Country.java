package nekohato.host.wifi;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nekohato.host.HostException;
import nekohato.host.HostFile;
import nekohato.host.Machine;
import nekohato.host.SystemBus;

/**
 * The Wi-Fi country, without which Raspberry Pi OS keeps the radio off. Only root can set it, so
 * the package has a unit that does this one thing, and that the service may start.
 */
public record Country(Machine machine, HostFile choices, SystemBus bus) {
  private static final String CHOSEN = "country";
  private static final String PENDING = "countryPending";
  private static final Pattern AT_BOOT = Pattern.compile("ieee80211_regdom=([A-Z]{2})");

  /** It is applied once the host manages its Wi-Fi. */
  public static void choose(HostFile choices, String code) {
    String upper = code.toUpperCase(Locale.ROOT);
    if (!Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2).contains(upper)) {
      throw new HostException("bad-country");
    }
    choices.update(all -> all.put(CHOSEN, upper).put(PENDING, true));
  }

  boolean canBeSet() {
    return machine.has("usr/bin/raspi-config");
  }

  /** Empty when none is known. */
  String code() {
    Matcher atBoot = AT_BOOT.matcher(machine.read("proc/cmdline"));
    return choices.text(CHOSEN).isEmpty() && atBoot.find() ? atBoot.group(1) : choices.text(CHOSEN);
  }

  boolean isMissing() {
    return canBeSet() && code().isEmpty();
  }

  void applyIfPending() {
    if (choices.flag(PENDING) && canBeSet()) {
      bus.daemon("org.freedesktop.systemd1", "org.freedesktop.systemd1.Manager")
          .call("StartUnit", "ss", "nekohato-country@" + code() + ".service", "replace");
      choices.update(all -> all.put(PENDING, false));
    }
  }
}
