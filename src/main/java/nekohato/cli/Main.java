package nekohato.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import nekohato.game.UnreadableException;
import nekohato.settings.SettingsException;
import nekohato.store.StoreException;
import nekohato.text.Language;
import nekohato.web.http.JettyPreload;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The {@code nekohato} command. */
@Command(
    name = "nekohato",
    description = "A table companion for Dot Neko & Sweets and Tokyo Doves.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT)
public final class Main {
  static final int REFUSED = 1;
  static final int UNREADABLE = 2;

  private Main() {}

  public static void main(String[] arguments) {
    System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    if (arguments.length > 0 && arguments[0].equals("serve")) {
      JettyPreload.begin();
    }
    CommandLine command = commandLine(arguments);
    command.setOut(writer(FileDescriptor.out));
    command.setErr(writer(FileDescriptor.err));
    int status = command.execute(arguments);
    command.getOut().flush();
    command.getErr().flush();
    System.exit(status);
  }

  /** Holds only the command that the arguments name, if any: reading them all slows the start. */
  static CommandLine commandLine(String... arguments) {
    Map<String, Class<?>> commands = new LinkedHashMap<>();
    commands.put("serve", ServeCommand.class);
    commands.put("demo", DemoCommand.class);
    commands.put("check", CheckCommand.class);
    commands.put("doves", DovesCommand.class);
    commands.put("dice", DiceCommand.class);
    commands.put("board", BoardCommand.class);
    commands.put("event", EventCommand.class);
    commands.put("doctor", DoctorCommand.class);
    commands.put("backup", BackupCommand.class);
    commands.put("restore", RestoreCommand.class);
    commands.put("pin", PinCommand.class);
    commands.put("address", AddressCommand.class);
    commands.put("boot-file", BootFileCommand.class);
    if (arguments.length > 0 && commands.containsKey(arguments[0])) {
      commands = Map.of(arguments[0], commands.get(arguments[0]));
    }
    var root = new CommandLine(new Main());
    commands.forEach(root::addSubcommand);
    return root.setExpandAtFiles(false).setExecutionExceptionHandler(Main::explain);
  }

  private static int explain(Exception failure, CommandLine command, ParseResult parsed)
      throws Exception {
    if (failure instanceof UnreadableException unreadable) {
      command.getErr().println("nekohato: " + Language.ENGLISH.say(unreadable.problem()));
    } else if (failure instanceof CommandException
        || failure instanceof SettingsException
        || failure instanceof StoreException) {
      command.getErr().println("nekohato: " + failure.getMessage());
    } else {
      throw failure;
    }
    return UNREADABLE;
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(
        new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8)), true);
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Nekohato " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
