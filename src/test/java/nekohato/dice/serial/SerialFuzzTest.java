package nekohato.dice.serial;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import nekohato.dice.RecordingListener;
import nekohato.game.Roll;
import nekohato.testing.Fuzz;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SerialFuzzTest {
  @Test
  void anyBytesGiveFacesOrNothing(@TempDir Path folder) {
    Fuzz.of(Target.class)
        .from(
            "Dice 1: 4  Dice 2: 6, total 10\r\n",
            "[1234] Button pressed! You rolled a 5\n3\t19\n",
            "STATUS:SHAKING\nDICE:3,1\nSTATUS:THROWN\n{\"dice\":[2,6]}\n",
            "$NEKO,0,HELLO,1*65\r\n$NEKO,1,ROLL,5*EE\r\n",
            "주사위 결과: 1\nサイコロの目は３です\n")
        .words("dice", "roll", "player", "first", "#", " + ", " = ", "(1-6)", "d6", "⚂", "{}", "\n")
        .longest(2500)
        .run(3_000, folder);
  }

  /** Reads the bytes as a port's, with the default reader and then with what they teach. */
  public static final class Target {
    private Target() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
      List<String> lines = hear(bytes, null).lines();
      new PatternFinder(
              List.of(new PatternFinder.Example(lines.stream().limit(40).toList(), List.of(4))))
          .pattern()
          .ifPresent(
              pattern -> {
                check(pattern.equals(TaughtPattern.parse(pattern.write())), pattern.examples());
                hear(bytes, pattern);
              });
      List<Integer> faces = LineReader.faces(new String(bytes, UTF_8));
      check(faces.stream().allMatch(Roll::isFace), faces);
    }

    private static RecordingListener hear(byte[] bytes, TaughtPattern pattern) {
      var heard = new RecordingListener();
      var conversation = new Conversation("die", heard, new BaudFinder(List.of(9600), 0), false, 0);
      conversation.use(pattern);
      conversation.hear(bytes, bytes.length, 0);
      conversation.hear(bytes, 0, Duration.ofSeconds(5).toNanos());
      heard.events().forEach(it -> check(it.matches("[1-6 ]+|unsure|take back"), it));
      heard.lines().forEach(it -> check(it.length() <= LineReader.MAX_BYTES, it));
      return heard;
    }

    private static void check(boolean holds, Object found) {
      if (!holds) {
        throw new AssertionError(found);
      }
    }
  }
}
