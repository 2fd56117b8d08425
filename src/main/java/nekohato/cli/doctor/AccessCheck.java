package nekohato.cli.doctor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nekohato.game.Message;
import nekohato.host.Finding;

/**
 * Whether the service's user may use the serial ports and the other hardware.
 *
 * @param groupFile the system's list of groups
 */
record AccessCheck(Account account, Path groupFile) {
  private static final String GROUPS = "groups";
  private static final String SERIAL = "serial";

  private static final List<String> USEFUL = List.of("dialout", "gpio", "bluetooth", "video");

  /** A group that the settings make no use of is only noted. */
  List<Finding> groups(Set<String> needed) {
    if (account.isRoot()) {
      return List.of(Finding.ok(GROUPS, "root"));
    }
    List<String> lines = groupLines();
    var findings = new ArrayList<Finding>();
    for (String group : USEFUL) {
      boolean exists = lines.stream().anyMatch(line -> line.startsWith(group + ":"));
      if (exists && !account.groups().contains(group)) {
        Message use = Message.of("doctor.group." + group);
        Message text =
            Message.of("doctor.not-in-group", account.name(), group, use, account.howToJoin(group));
        findings.add(Finding.lack(needed.contains(group), GROUPS, text));
      }
    }
    return findings.isEmpty() ? List.of(Finding.ok(GROUPS, "groups", account.name())) : findings;
  }

  /** No port is opened, since that would reset an Arduino. */
  List<Finding> serialPorts(List<String> ports) {
    if (ports.isEmpty()) {
      return List.of(Finding.note(SERIAL, "no-port"));
    }
    return ports.stream().map(this::serialPort).toList();
  }

  private Finding serialPort(String port) {
    if (!port.startsWith("/")) {
      return Finding.note(SERIAL, "not-a-file", port);
    }
    Path device = Path.of(port);
    if (account.mayWrite(device)) {
      return Finding.ok(SERIAL, "port-usable", account.name(), port);
    }
    try {
      String group = Files.readAttributes(device, PosixFileAttributes.class).group().getName();
      Message fix =
          group.equals("root") || account.groups().contains(group)
              ? Message.of("doctor.udev")
              : Message.of("doctor.port-group", group, account.howToJoin(group));
      return Finding.problem(SERIAL, "port-denied", account.name(), port, fix);
    } catch (IOException | UnsupportedOperationException absent) {
      return Finding.problem(SERIAL, "port-absent", port);
    }
  }

  private List<String> groupLines() {
    try {
      return Files.readAllLines(groupFile);
    } catch (IOException notUnix) {
      return List.of();
    }
  }
}
