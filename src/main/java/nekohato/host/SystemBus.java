package nekohato.host;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.freedesktop.dbus.connections.impl.DBusConnection;
import org.freedesktop.dbus.connections.impl.DBusConnectionBuilder;
import org.freedesktop.dbus.exceptions.DBusException;
import org.freedesktop.dbus.exceptions.DBusExecutionException;
import org.freedesktop.dbus.messages.Message;
import org.freedesktop.dbus.messages.MethodCall;
import org.freedesktop.dbus.messages.constants.MessageTypes;
import org.freedesktop.dbus.types.Variant;
import org.jspecify.annotations.Nullable;

/**
 * Calls to the system's daemons, connected at first use. They are plain messages, since dbus-java
 * keeps every proxy for ever, and a proxy drops the names of errors.
 */
public final class SystemBus implements AutoCloseable {
  private static final long ANSWER_MILLIS = 60_000;
  private static final String PROPERTIES = "org.freedesktop.DBus.Properties";

  private final Machine machine;
  private @Nullable DBusConnection connection;

  /** One interface of one object of a daemon. Each call may throw {@link HostException}. */
  public record Remote(SystemBus bus, String daemon, String path, String type) {
    public Remote at(String otherPath, String otherType) {
      return new Remote(bus, daemon, otherPath, otherType);
    }

    /** Returns the first value of the answer, or empty text when it has none. */
    public Object call(String method, String signature, Object... arguments) {
      return bus.call(this, method, signature, arguments);
    }

    public Map<String, Object> properties() {
      return unwrap(at(path, PROPERTIES).call("GetAll", "s", type));
    }

    public void set(String property, Object value) {
      at(path, PROPERTIES).call("Set", "ssv", type, property, new Variant<>(value));
    }
  }

  public SystemBus(Machine machine) {
    this.machine = machine;
  }

  /** The main object of a daemon, such as {@code org.freedesktop.login1}. */
  public Remote daemon(String name, String type) {
    return new Remote(this, name, "/" + name.replace('.', '/'), type);
  }

  /** The values of a D-Bus dictionary, out of their variants. */
  public static Map<String, Object> unwrap(@Nullable Object dictionary) {
    Map<String, Object> values = new HashMap<>();
    if (dictionary instanceof Map<?, ?> entries) {
      entries.forEach(
          (key, value) ->
              values.put(key.toString(), value instanceof Variant<?> it ? it.getValue() : value));
    }
    return values;
  }

  @Override
  public synchronized void close() {
    if (connection != null) {
      connection.disconnect();
      connection = null;
    }
  }

  private Object call(Remote to, String method, String signature, Object[] arguments) {
    String name = to.daemon.substring(to.daemon.lastIndexOf('.') + 1);
    try {
      DBusConnection bus = connect();
      String types = signature.isEmpty() ? null : signature;
      MethodCall call =
          bus.getMessageFactory()
              .createMethodCall(to.daemon, to.path, to.type, method, (byte) 0, types, arguments);
      bus.sendMessage(call);
      Message reply = call.getReply(ANSWER_MILLIS);
      if (reply == null) {
        throw new HostException("no-daemon", name);
      }
      Object[] values = Objects.requireNonNullElse(reply.getParameters(), new Object[0]);
      Object first = values.length == 0 ? "" : values[0];
      if (reply.getType() == MessageTypes.ERROR.getId()) {
        throw failure(name, reply.getName(), first);
      }
      return first;
    } catch (DBusException | DBusExecutionException e) {
      close();
      throw new HostException("no-daemon", name);
    }
  }

  private static HostException failure(String daemon, String error, Object words) {
    if (error.matches(".*\\.(ServiceUnknown|NameHasNoOwner|NoSuchUnit|Spawn\\..*)")) {
      return new HostException("no-daemon", daemon);
    }
    return error.matches(".*(Denied|NotAuthorized|InteractiveAuthorizationRequired)")
        ? new HostException("not-permitted", daemon)
        : new HostException("daemon-refused", daemon, words);
  }

  private synchronized DBusConnection connect() throws DBusException {
    if (!machine.isControlled()) {
      throw new HostException("not-controlled");
    }
    if (connection == null || !connection.isConnected()) {
      var builder = DBusConnectionBuilder.forAddress(machine.bus()).withShared(false);
      // Otherwise a missing socket is tried again for ten seconds.
      builder.transportConfig().withTimeout(0);
      connection = builder.build();
    }
    return connection;
  }
}
