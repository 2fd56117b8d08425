package nekohato.cli.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import nekohato.game.Message;

/**
 * The user that the service runs as.
 *
 * @param groups those that its processes have
 * @param granted those that it will have after the next login
 */
record Account(String name, Set<String> groups, Set<String> granted) {
  private static final String ROOT = "root";

  /** Under sudo that is the data folder's owner, since root itself may do anything. */
  static Account using(Path dataFolder) {
    String self = System.getProperty("user.name");
    String name = self.equals(ROOT) ? owner(dataFolder) : self;
    Set<String> granted = groupsFrom("id", "-nG", "--", name);
    return new Account(name, name.equals(self) ? groupsFrom("id", "-nG") : granted, granted);
  }

  boolean isRoot() {
    return name.equals(ROOT);
  }

  boolean isSelf() {
    return name.equals(System.getProperty("user.name"));
  }

  boolean mayWrite(Path file) {
    if (isSelf()) {
      return Files.isWritable(file);
    }
    try {
      var facts = Files.readAttributes(file, PosixFileAttributes.class);
      boolean inGroup = groups.contains(facts.group().getName());
      int triple = facts.owner().getName().equals(name) ? 0 : inGroup ? 1 : 2;
      return PosixFilePermissions.toString(facts.permissions()).startsWith("rw", 3 * triple);
    } catch (IOException e) {
      return false;
    }
  }

  Message howToJoin(String group) {
    return granted.contains(group)
        ? Message.of("doctor.log-in-again")
        : Message.of("doctor.join-group", group, name);
  }

  private static String owner(Path folder) {
    try {
      return Files.getOwner(folder).getName();
    } catch (IOException notMadeYet) {
      return ROOT;
    }
  }

  private static Set<String> groupsFrom(String... command) {
    var id = new ProcessBuilder(command).redirectError(Redirect.DISCARD);
    try (var output = id.start().getInputStream()) {
      return Set.copyOf(List.of(new String(output.readAllBytes(), UTF_8).strip().split(" ")));
    } catch (IOException notUnix) {
      return Set.of();
    }
  }
}
