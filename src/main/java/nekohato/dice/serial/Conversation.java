package nekohato.dice.serial;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import nekohato.dice.DiceListener;
import org.jspecify.annotations.Nullable;

/** All that is heard between opening a port and losing it. Times are nanoseconds. */
final class Conversation {
  /** Opening a port resets most boards, whose boot loaders talk at rates of their own. */
  static final long BOOT = Duration.ofMillis(1500).toNanos();

  private static final long MISSING_LINE_END = Duration.ofMillis(700).toNanos();

  /** With so many more bytes of noise than of text lately, a face amid noise is no throw. */
  private static final int MOSTLY_NOISE = 64;

  private final String id;
  private final DiceListener listener;
  private final BaudFinder baud;
  private final boolean deafWhileBooting;
  private final long openedAt;
  private final LineSplitter splitter = new LineSplitter(this::line, this::noise);

  private ThrowAssembler assembler = new ThrowAssembler(null, this::thrown);
  private @Nullable TaughtPattern taught;
  private @Nullable NekoLine previous;
  private boolean understood;
  private long now;
  private long lastByteAt;
  private int noiseOverText;
  private String shownUnfinished = "";

  Conversation(
      String id, DiceListener listener, BaudFinder baud, boolean deafWhileBooting, long openedAt) {
    this.id = id;
    this.listener = listener;
    this.baud = baud;
    this.deafWhileBooting = deafWhileBooting;
    this.openedAt = openedAt;
  }

  /** Takes what one read gave, which is nothing when it timed out. */
  void hear(byte[] bytes, int count, long time) {
    now = time;
    if (count == 0) {
      splitter.pause();
      lookAtUnfinishedLine();
      noiseOverText /= 2;
    } else {
      lastByteAt = now;
      splitter.accept(bytes, count);
    }
    assembler.tick(now);
  }

  /** The port is gone. A lone face that was waiting still counts. */
  void end() {
    assembler.tick(now + ThrowAssembler.SETTLED);
  }

  void use(@Nullable TaughtPattern pattern) {
    if (!Objects.equals(pattern, taught)) {
      taught = pattern;
      assembler = new ThrowAssembler(pattern, this::thrown);
    }
  }

  /** Whether the sketch has printed text since the last noise. */
  boolean isUnderstood() {
    return understood;
  }

  /** A face with no line end counts after a pause. Other text is shown, and may yet go on. */
  private void lookAtUnfinishedLine() {
    String text = splitter.unfinished();
    if (text.isBlank() || now - lastByteAt < MISSING_LINE_END || text.equals(shownUnfinished)) {
      return;
    }
    if (assembler.read(text).isPresent() || Garbage.isBinary(text) || Garbage.isGibberish(text)) {
      splitter.endLine();
    } else {
      shownUnfinished = text;
      listener.heard(id, text);
    }
  }

  private void line(String line) {
    shownUnfinished = "";
    listener.heard(id, line);
    if (NekoLine.claims(line)) {
      text(line);
      NekoLine.parse(line).ifPresentOrElse(this::ours, () -> listener.lost(id));
      return;
    }
    Optional<LineFaces> reading = previous == null ? assembler.read(line) : Optional.empty();
    if (reading.isEmpty() && Garbage.isGibberish(line)) {
      noise(line.length());
      return;
    }
    text(line);
    if (reading.isEmpty()) {
      assembler.other(line, now);
    } else if (!deafWhileBooting || !isBooting()) {
      assembler.faces(reading.get(), line, now);
    }
  }

  private void ours(NekoLine line) {
    NekoLine before = previous;
    previous = line;
    if (before != null && before.sequence() == line.sequence()) {
      return;
    }
    if (before != null && !line.follows(before)) {
      listener.lost(id);
    }
    if (!line.faces().isEmpty()) {
      listener.thrown(id, line.faces());
    } else if (line.kind().equals("UNDO")) {
      listener.takeBack(id);
    } else if (line.kind().equals("COCKED")) {
      listener.unsure(id);
    }
  }

  private void text(String line) {
    noiseOverText = Math.max(0, noiseOverText - line.length());
    if (!isBooting() && noiseOverText < MOSTLY_NOISE) {
      baud.text();
      understood = true;
    }
  }

  private void noise(int bytes) {
    if (noiseOverText >= MOSTLY_NOISE) {
      assembler.discard();
    }
    noiseOverText = Math.min(noiseOverText + bytes, 4 * MOSTLY_NOISE);
    if (!isBooting()) {
      baud.noise(now);
      understood = false;
    }
  }

  private void thrown(List<Integer> faces) {
    listener.thrown(id, faces);
  }

  private boolean isBooting() {
    return now - openedAt < BOOT;
  }
}
