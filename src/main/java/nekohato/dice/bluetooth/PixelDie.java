package nekohato.dice.bluetooth;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;
import nekohato.dice.Device;
import nekohato.dice.Device.State;
import nekohato.dice.DiceListener;
import nekohato.dice.Signal;
import nekohato.dice.bluetooth.PixelMessage.Battery;
import nekohato.dice.bluetooth.PixelMessage.Identity;
import nekohato.dice.bluetooth.PixelMessage.Movement;
import nekohato.dice.bluetooth.PixelMessage.Posture;
import nekohato.game.Message;
import org.jspecify.annotations.Nullable;

/** A die that the host has chosen, and what its messages mean for the table. */
final class PixelDie {
  static final String ID_PREFIX = "bluetooth:";

  private final String address;
  private final DiceListener listener;
  private Device device;
  private String name;
  private @Nullable Identity identity;
  private @Nullable Battery battery;
  private boolean rolling;
  private boolean forgotten;

  // Not under the lock: a listener may signal while it is being told of a throw.
  private volatile boolean wanted;
  private final AtomicReference<@Nullable Blink> blink = new AtomicReference<>();

  /** Why a die blinks. */
  enum Blink {
    THROW_NOW(0xFFFFFF),
    ACCEPTED(0x00FF00),
    REFUSED(0xFF0000),
    HERE_I_AM(0x0040FF);

    final int rgb;

    Blink(int rgb) {
      this.rgb = rgb;
    }
  }

  PixelDie(String address, String name, DiceListener listener) {
    this.address = address;
    this.name = name;
    this.listener = listener;
    device = describe(State.WAITING, Message.of("bluetooth.looking"));
  }

  String address() {
    return address;
  }

  synchronized Device device() {
    return device;
  }

  synchronized boolean isReady() {
    return identity != null && identity.isD6();
  }

  synchronized boolean isRefused() {
    return identity != null && !identity.isD6();
  }

  synchronized void announce() {
    listener.changed(device);
  }

  synchronized void refuse(Message reason) {
    show(State.UNAVAILABLE, reason);
  }

  synchronized void forget() {
    forgotten = true;
    listener.removed(device.id());
  }

  /** Owners can rename a die in its maker's app. */
  synchronized void rename(String advertised) {
    name = advertised;
  }

  synchronized void waitFor(Message reason) {
    if (!isRefused()) {
      identity = null;
      battery = null;
      rolling = false;
      show(State.WAITING, reason);
    }
  }

  synchronized void hear(byte[] bytes) {
    PixelMessage message = forgotten ? null : PixelMessage.read(bytes).orElse(null);
    if (message instanceof Identity told) {
      identity = told;
    } else if (message instanceof Battery told) {
      battery = told;
    }
    if (identity == null) {
      return;
    }
    if (!identity.isD6()) {
      show(State.UNAVAILABLE, Message.of("bluetooth.not-d6", name, identity.type()));
    } else if (message instanceof Movement movement) {
      move(movement.posture(), identity.face(movement.index()));
    } else {
      show(State.READY, battery != null && battery.low() ? Message.of("bluetooth.low") : null);
    }
  }

  void signal(Signal signal) {
    switch (signal) {
      case THROW_NOW, IDLE -> wanted = signal == Signal.THROW_NOW;
      case ACCEPTED -> blink(Blink.ACCEPTED);
      case REFUSED -> blink(Blink.REFUSED);
    }
  }

  boolean isWanted() {
    return wanted;
  }

  void blink(Blink reason) {
    blink.set(reason);
  }

  @Nullable Blink takeBlink() {
    return blink.getAndSet(null);
  }

  /** Only a landing straight after rolling is a roll, which holds for every firmware. */
  private void move(Posture posture, OptionalInt face) {
    boolean rolled = rolling;
    rolling = posture == Posture.ROLLING;
    if (rolled && rolling) {
      return;
    }
    String shown = rolling || face.isEmpty() ? "" : " " + face.getAsInt();
    listener.heard(device.id(), posture.name().toLowerCase(Locale.ROOT) + shown);
    if (rolled && posture == Posture.LANDED && face.isPresent()) {
      listener.thrown(device.id(), List.of(face.getAsInt()));
    } else if (rolled && posture == Posture.CROOKED) {
      listener.unsure(device.id());
    }
  }

  private void show(State state, @Nullable Message detail) {
    Device now = describe(state, detail);
    if (!forgotten && !now.equals(device)) {
      device = now;
      listener.changed(now);
    }
  }

  private Device describe(State state, @Nullable Message detail) {
    Integer percent = battery == null ? null : Integer.valueOf(battery.percent());
    return new Device(ID_PREFIX + address, "bluetooth", name, state, detail, percent);
  }
}
