package nekohato.host;

/** Restarts the computer and shuts it down, through logind. */
public record Power(SystemBus bus) {
  public void restart() {
    ask("Reboot");
  }

  public void shutDown() {
    ask("PowerOff");
  }

  private void ask(String method) {
    boolean interactive = false;
    bus.daemon("org.freedesktop.login1", "org.freedesktop.login1.Manager")
        .call(method, "b", interactive);
  }
}
