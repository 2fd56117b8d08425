package nekohato.cli.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nekohato.dice.gpio.GpioSettings;
import nekohato.dice.gpio.PiModel;
import nekohato.host.Finding;
import nekohato.host.Finding.Level;
import nekohato.settings.Settings;
import nekohato.vision.camera.CameraSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChecksTest {
  private static final Account STRANGER = new Account("neko", Set.of("neko"), Set.of("gpio"));

  @TempDir Path folder;

  @Test
  void aMissingGroupIsAProblemOnlyWhenItIsNeeded() throws IOException {
    Path groups = Files.writeString(folder.resolve("group"), "dialout:x:20:\ngpio:x:993:neko\n");

    List<Finding> findings = new AccessCheck(STRANGER, groups).groups(Set.of("gpio", "video"));

    assertThat(findings).hasSize(2);
    assertFinds(findings.get(0), Level.NOTE, "sudo usermod -aG dialout neko");
    assertFinds(findings.get(1), Level.PROBLEM, "log out and in again");
  }

  @Test
  void aPortIsJudgedForTheServicesUser() throws IOException {
    Path port = Files.createFile(folder.resolve("ttyUSB0"));
    Files.setPosixFilePermissions(port, PosixFilePermissions.fromString("rw-rw----"));
    String group = Files.readAttributes(port, PosixFileAttributes.class).group().getName();
    var member = new Account("neko", Set.of(group), Set.of(group));

    assertFinds(judge(port, STRANGER), Level.PROBLEM, "neko may not use " + port);
    assertFinds(judge(port, member), Level.OK, "neko may use");
    assertFinds(judge(folder.resolve("gone"), member), Level.PROBLEM, "does not exist");
  }

  @Test
  void theDataFolderNeedsAnOwnerAndRoom() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));

    assertFinds(FolderCheck.of(file.resolve("data"), STRANGER), Level.PROBLEM, "is a file");
    assertFinds(FolderCheck.of(folder, STRANGER), Level.PROBLEM, "sudo chown -R neko");
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    assertFinds(FolderCheck.of(folder, STRANGER), Level.PROBLEM, "may not write to " + file);
    assertFinds(FolderCheck.room(folder, 3, "ext4"), Level.PROBLEM, "only 3 MB");
    assertFinds(FolderCheck.room(folder, 900, "tmpfs"), Level.NOTE, "a reboot loses");
  }

  @Test
  void phonesNeedAnAddressFromARouter() throws IOException {
    var everywhere = new InetSocketAddress(InetAddress.getByName("0.0.0.0"), 8080);
    List<InetAddress> home = List.of(InetAddress.getByName("192.168.1.5"));
    List<InetAddress> selfAssigned = List.of(InetAddress.getByName("169.254.7.7"));

    assertFinds(NetworkCheck.address(everywhere, home), Level.OK, "http://192.168.1.5:8080");
    assertFinds(NetworkCheck.address(everywhere, selfAssigned), Level.PROBLEM, "Join the phones'");
    assertFinds(NetworkCheck.address(everywhere, List.of()), Level.PROBLEM, "Join the phones'");
  }

  @Test
  void aKeypadNeedsAPiAndItsChip() throws IOException {
    assertFinds(keypad(), Level.PROBLEM, "not a Raspberry Pi");
    Path tree = Files.createDirectories(folder.resolve("sys/firmware/devicetree/base"));
    Files.writeString(tree.resolve("model"), "Raspberry Pi Zero 2 W Rev 1.0\0");
    assertFinds(keypad(), Level.PROBLEM, "no /dev/gpiochip");
    Files.createFile(Files.createDirectory(folder.resolve("dev")).resolve("gpiochip0"));
    assertFinds(keypad(), Level.OK, "Zero 2 W Rev 1.0, and");
  }

  @Test
  void anotherUsersCameraProgramIsNotRun() {
    Path trace = folder.resolve("ran");
    var settings =
        Settings.parse("[camera]\nkind = 'command'\ncommand = ['touch', '" + trace + "']");

    var findings = new DeviceCheck(Optional.empty()).camera(CameraSettings.of(settings), STRANGER);

    assertFinds(findings.get(0), Level.NOTE, "Start the service");
    assertThat(trace).doesNotExist();
  }

  private Finding keypad() {
    var settings = GpioSettings.of(Settings.parse("[gpio]\nkeys = 'keypad'"));
    return new DeviceCheck(Optional.empty()).gpio(settings, new PiModel(folder)).get(0);
  }

  private Finding judge(Path port, Account account) {
    return new AccessCheck(account, folder).serialPorts(List.of(port.toString())).get(0);
  }

  private static void assertFinds(Finding finding, Level level, String words) {
    assertThat(finding.line()).contains(words);
    assertThat(finding.level()).as(finding.line()).isEqualTo(level);
  }
}
