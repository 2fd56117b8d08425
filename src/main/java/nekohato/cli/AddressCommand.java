package nekohato.cli;

import java.io.PrintWriter;
import java.net.InetSocketAddress;
import nekohato.settings.ServerSettings;
import nekohato.store.HostPin;
import nekohato.web.http.Addresses;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "address",
    description = "Show the address for the phones, and in a terminal its QR code and the PIN.")
final class AddressCommand implements Runnable {
  @Spec private CommandSpec spec;
  @Mixin private ListenOptions listen;
  @Mixin private DataOption data;
  @Mixin private SettingsOption settingsFile;

  @Override
  public void run() {
    ServerSettings server = ServerSettings.of(settingsFile.load(data.folder()));
    InetSocketAddress address = listen.address(server.bind(), server.port());
    String origin = Addresses.origins(address.getAddress(), address.getPort()).get(0);
    PrintWriter out = spec.commandLine().getOut();
    if (Welcome.isForTerminal()) {
      out.print(Welcome.text(origin, HostPin.of(data.folder())));
    } else {
      out.println("Open " + origin);
    }
  }
}
