package nekohato.host;

import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** What an owner sends with a question: the versions, the findings, the settings and the log. */
public final class SupportFile {
  private static final String REMOVED = "[removed]";

  /** A URL's user and password or its query, a credential by name, and what looks like a token. */
  private static final Pattern SECRET =
      Pattern.compile(
          "(?<=://)\\S*(?=@)|(?<=\\S\\?)\\S*=\\S+|(?i:(?<=bearer |password=|token=|pin=)\\S+)"
              + "|(?<![\\w-])(?=[\\w-]*[0-9])[\\w-]{22,}"
              // With no digit, unless it stands where a stack trace has a long name.
              + "|(?<![\\w.$(-])[\\w-]{22,}");

  private SupportFile() {}

  public static String version() {
    return Objects.requireNonNullElse(
        SupportFile.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  /** The secrets are taken out wherever they stand, since other programs' words are logged too. */
  public static String text(
      Machine machine,
      List<Finding> findings,
      Map<String, ?> settings,
      String log,
      Collection<String> secrets) {
    var text =
        new StringBuilder(
            "Nekohato " + version() + "\n" + ZonedDateTime.now(ZoneId.systemDefault()) + "\n");
    for (String name : List.of("java.runtime.version", "os.name", "os.version", "os.arch")) {
      text.append(name + ": " + System.getProperty(name) + "\n");
    }
    text.append("board: " + machine.read("sys/firmware/devicetree/base/model") + "\n");
    text.append("heap limit: " + (Runtime.getRuntime().maxMemory() >> 20) + " MB\n\nFindings\n");
    findings.forEach(finding -> text.append(finding.line() + "\n"));
    text.append("\nSettings in force\n");
    settings.forEach((section, values) -> text.append(section + ": " + values + "\n"));
    return withoutSecrets(text + "\nLog\n" + log, secrets);
  }

  private static String withoutSecrets(String text, Collection<String> secrets) {
    String clean = text;
    for (String secret :
        secrets.stream().sorted(Comparator.comparing(String::length).reversed()).toList()) {
      clean = secret.isEmpty() ? clean : clean.replace(secret, REMOVED);
    }
    return SECRET.matcher(clean).replaceAll(REMOVED);
  }
}
