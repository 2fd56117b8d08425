package nekohato.dice.serial;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import nekohato.dice.RecordingListener;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConversationTest {
  private static final byte[] GARBLED = {0, (byte) 0x80, (byte) 0xF8, 'x', 0, (byte) 0xFE};

  private final RecordingListener heard = new RecordingListener();
  private final BaudFinder baud = new BaudFinder(List.of(9600, 115_200, 57_600), 0);
  private Conversation conversation = new Conversation("die", heard, baud, false, 0);
  private long now;

  @Test
  void aRepeatedValueIsOneThrowAndTheSameFaceLaterIsAnother() {
    for (int repeat = 0; repeat < 10; repeat++) {
      print("dice result: 4\n", "waiting\n");
      pause(400);
    }
    pause(1000);
    print("dice result: 4\n");

    assertThat(settled()).containsExactly("4", "4");
  }

  @Test
  void twoWaysToSayOneThrowAreOneThrow() {
    print("You rolled 4\n", "Dice value: 4\n", "Blue die: 4\n");

    assertThat(settled()).containsExactly("4", "4");
  }

  @Test
  void joinsAThrowSpreadOverLinesEvenWhenTheyRepeat() {
    for (int repeat = 0; repeat < 4; repeat++) {
      print("DIE 1: 3\r\n", "DIE 2: 3\r\n", "TOTAL: 6\r\n");
      pause(200);
    }

    assertThat(settled()).containsExactly("3 3");
  }

  @Test
  void numberedDiceThatAreThrownApartCountOneByOne() {
    print("Die 1: 5\n");
    pause(2000);
    print("Die 2: 2\n");

    assertThat(settled()).containsExactly("5", "2");
  }

  @Test
  void aThirdDieStartsNoNewRoll() {
    print("Die 1: 5\n", "Die 2: 2\n", "Die 3: 6\n");
    pause(1000);

    assertThat(settled()).containsExactly("5 2");
  }

  @Test
  void valuesThatGoByWhileShakingAreNoThrows() {
    print("STATUS:SHAKING\n", "DICE:1,2\n", "DICE:6,6\n", "STATUS:THROWN\n", "DICE:5,3\n");
    print("STATUS:SHAKING\n", "DICE:2,2\n");
    pause(10_000);
    print("DICE:4,1\n", "STATUS:THROWN\n");
    pause(600);

    assertThat(settled()).containsExactly("5 3", "4 1");
  }

  @Test
  void waitsForTheRestOfALine() {
    byte[] line = "주사위 결과: 4 3\n".getBytes(UTF_8);
    for (byte next : line) {
      write(new byte[] {next});
      pause(100);
    }

    assertThat(settled()).containsExactly("4 3");
  }

  @Test
  void dropsLongLinesAndNoiseWholeAndReadsWhatFollows() {
    print(" ".repeat(5000));
    pause(200);
    print("4\n", "5\0\n");
    write(GARBLED);
    pause(100);
    print("2\n");

    assertThat(settled()).containsExactly("2");
    assertThat(heard.lines()).containsExactly("2");
  }

  @Test
  void showsALatin1LineSoThatItCanBeTaught() {
    write("Würfel: 4\n".getBytes(ISO_8859_1));

    assertThat(heard.lines()).containsExactly("W\uFFFDrfel: 4");
  }

  @Test
  void aFoundPortIsDeafWhileItsBoardBoots() {
    conversation = new Conversation("die", heard, baud, true, 0);
    print("1\n", "2\n");
    pause(1500);
    print("6\n");

    assertThat(settled()).containsExactly("6");
  }

  @Test
  void bootNoiseDoesNotChangeTheRateButLaterNoiseDoes() {
    garble();
    assertThat(baud.rate()).isEqualTo(9600);

    pause(1500);
    garble();
    assertThat(baud.rate()).isEqualTo(115_200);
    garble();
    garble();
    assertThat(baud.rate()).isEqualTo(9600);
  }

  @Test
  void aRateThatHasWorkedSurvivesAGlitch() {
    pause(1500);
    print("4\n");
    garble();
    garble();
    assertThat(baud.rate()).isEqualTo(9600);

    garble();
    assertThat(baud.rate()).isEqualTo(115_200);
  }

  @Test
  void ourDieIsBelievedByItsCountAlone() {
    print("$NEKO,0,HELLO,1*65\r\n", "$NEKO,1,ROLL,5*EE\r\n", "$NEKO,1,ROLL,5*EE\r\n");
    print("$NEKO,2,ROLL,3*C9\r\n", "$NEKO,3,UNDO*64\r\n", "$NEKO,4,COCKED*DA\r\n");
    print("$NEKO,0,HELLO,1*65\r\n", "$NEKO,1,ROLL,5*EE\r\n");

    assertThat(settled()).containsExactly("5", "3", "take back", "unsure", "5");
  }

  @Test
  void aLostOrDamagedLineOfOurDieIsNoticed() {
    print("$NEKO,0,HELLO,1*65\r\n", "$NEKO,2,ROLL,3*C9\r\n", "$NEKO,3,ROLL,3*C9\r\n", "5\r\n");

    assertThat(settled()).containsExactly("unsure", "3", "unsure");
  }

  @Test
  void theCountGoesRoundWithoutZero() {
    assertThat(new NekoLine(1, "UNDO", "").follows(new NekoLine(255, "UNDO", ""))).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a die at rest                | 3/3/3/3/3/3/3/3/3                | 510  | 3
          at rest, once a second       | 3/3/3/3/3/3                      | 1000 | 3
          at rest, very fast           | 3/3/3/3/3/3/3/3/3/3/3/3/3/3/3/3  | 100  | 3
          two dice at rest             | 4~3/4~3/4~3/4~3                  | 700  | 4, 3
          two colours at rest          | Red die: 4~Blue die: 3/Red die: 4~Blue die: 3/Red die: 4~Blue die: 3 | 600 | 4, 3
          thrown while it repeats      | 3/3/3/5/2/4/4/4                  | 510  | 3, 4
          thrown onto the same face    | 3/3/3/5/3/3/3                    | 510  | 3, 3
          two quick throws of one face | 3/3                              | 700  | 3, 3
          three throws of one face     | 3/3/3                            | 1500 | 3, 3, 3
          an animation                 | 2/5/3/4/STOP                     | 120  | 4
          one that stutters            | 5/5/5/5/5/2/2/6                  | 120  | 6
          one that slows down          | 2/5/3//1///6//////4              | 120  | 4
          one that is said again       | 2/5/4/////////You rolled 4       | 120  | 4
          two dice, a line each        | 4/3                              | 200  | 4, 3
          a double under one label     | Dice 1: 3~Dice 1: 3              | 0    | 3, 3
          a double under a plain label | Dice: 6~Dice: 6                  | 0    | 6, 6
          a name before the face       | Dice: Mika rolled 4              | 0    | 4
          """)
  void onlyWhatWasThrownCounts(String what, String beats, int millis, String faces) {
    for (String beat : beats.split("/", -1)) {
      if (!beat.isEmpty()) {
        print(beat.replace('~', '\n') + "\n");
      }
      pause(millis);
    }

    assertThat(String.join(", ", settled())).as(what).isEqualTo(faces);
  }

  @Test
  void aFaceWithNoLineEndCountsAfterAPauseAndOtherTextIsShown() {
    print("4");
    pause(2000);
    print("TOTAL: ");
    pause(2000);
    print("6\n");

    assertThat(settled()).containsExactly("4");
    assertThat(heard.lines()).containsExactly("4", "TOTAL: ", "TOTAL: 6");
  }

  @Test
  void aPortThatIsMostlyNoiseGivesNoThrow() {
    var random = new Random(1);
    byte[] noise = new byte[100];
    for (int read = 0; read < 2000; read++) {
      random.nextBytes(noise);
      write(noise);
      print(read % 50 == 25 ? "\n4\n" : "");
      now += Duration.ofMillis(100).toNanos();
    }
    assertThat(settled()).isEmpty();

    print("\n5\n");
    assertThat(settled()).containsExactly("5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"~x`|f~\n", "xfxx", "`", "\u00e0"})
  void printableGarbageMovesOnToTheNextRate(String garbage) {
    pause(1500);
    write(garbage.getBytes(ISO_8859_1));
    pause(1200);

    assertThat(baud.rate()).isEqualTo(115_200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Ready!", "=======", "| o   o |", "ax=12 ay=-3", "512,33,7", "サイコロを振ってね"})
  void aSketchsOtherLinesKeepTheRate(String line) {
    pause(1500);
    print(line + "\n");
    pause(1200);

    assertThat(baud.rate()).isEqualTo(9600);
  }

  @Test
  void aRememberedRateThatFailsIsFollowedByTheLikeliest() {
    var finder = new BaudFinder(List.of(9600, 115_200, 57_600), 115_200);
    finder.noise(0);
    finder.movesOn(Duration.ofSeconds(1).toNanos());

    assertThat(finder.rate()).isEqualTo(9600);
  }

  private List<String> settled() {
    pause(2000);
    return heard.events();
  }

  private void garble() {
    write(GARBLED);
    pause(500);
  }

  private void print(String... texts) {
    Arrays.stream(texts).forEach(text -> write(text.getBytes(UTF_8)));
  }

  private void write(byte[] bytes) {
    conversation.hear(bytes, bytes.length, now);
    baud.movesOn(now);
  }

  /** As the port's reads time out. */
  private void pause(int millis) {
    for (int waited = 100; waited <= millis; waited += 100) {
      now += Duration.ofMillis(100).toNanos();
      write(new byte[0]);
    }
    now += Duration.ofMillis(millis % 100).toNanos();
  }
}
