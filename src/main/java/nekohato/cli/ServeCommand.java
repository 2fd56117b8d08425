package nekohato.cli;

import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import nekohato.host.Machine;
import nekohato.host.ServiceLog;
import nekohato.settings.ServerSettings;
import nekohato.settings.Settings;
import nekohato.store.HostPin;
import nekohato.store.Store;
import nekohato.text.Language;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Run the service, and print the address for the phones.")
final class ServeCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private ListenOptions listen;
  @Mixin private DataOption data;
  @Mixin private SettingsOption settingsFile;

  @Option(
      names = "--serial",
      paramLabel = "DEVICE",
      description = "A serial die to read, besides the USB ones found. May be repeated.")
  private List<String> serialPorts = new ArrayList<>();

  @Override
  public Integer call() throws InterruptedException {
    Path folder = data.folder();
    Settings settings = settingsFile.load(folder);
    ServerSettings server = ServerSettings.of(settings);
    System.setErr(new ServiceLog(folder).copying(System.err));
    var options = new Service.Options(folder, settings, serialPorts, Machine.of(System.getenv()));
    var service = new Service(listen.address(server.bind(), server.port()), options);
    Runtime.getRuntime().addShutdownHook(new Thread(service::close));
    settingsFile.writeTemplate(folder);

    Store store = service.api().tables().store();
    if (settings.isDamaged()) {
      store.addNotice(settingsFile.setAside(folder, settings));
    }
    store.notices().stream().map(Language.ENGLISH::say).forEach(System.err::println);
    announce(service, folder);
    InetSocketAddress bound = service.server().address();
    new Watchdog(
            System.getenv(),
            bound,
            () -> service.api().tables().store().isHealthy(),
            service::isReopening)
        .start();
    // The service runs on its own threads until a signal ends the process.
    service.awaitFailure();
    return 0;
  }

  private void announce(Service service, Path folder) {
    PrintWriter out = spec.commandLine().getOut();
    List<String> origins = service.server().origins();
    out.println("Nekohato is ready. Games are kept in " + folder.toAbsolutePath() + ".");
    origins.forEach(origin -> out.println("Open " + origin));
    if (Welcome.isForTerminal()) {
      out.print(Welcome.text(origins.get(0), HostPin.of(folder)));
      out.flush();
    }
  }
}
