package nekohato.tournament;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.stream.Stream;
import nekohato.game.UnreadableException;
import nekohato.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TrfTest {
  private static final String FILE =
      """
      012 Club night
      062 3
      092 Individual: Swiss-System
      XXR 3
      001    1      Aki                                                                1.5    1     2 w 1     3 b =
      001    2      Renee                                                              1.0    2     1 b 0  0000 - U
      001    3      Cho                                                                0.5    3  0000 - Z     1 w =
      """;

  static Stream<byte[]> otherPrograms() {
    return Stream.concat(
        Stream.of(FILE.replace("Renee", "Renée").getBytes(ISO_8859_1), FILE.getBytes(UTF_16)),
        Stream.of(
                FILE.replace('\n', '\r'),
                "\uFEFF" + FILE.replace("\n", "   \r\n\r\n"),
                FILE.replace("Aki      ", "さくら"),
                FILE.replace("Aki", "𠮷田家"),
                FILE.replace("0000 - Z", "        "),
                FILE.replace("0000 - Z", "0000 - -").replace("0000 - U", "     - +"),
                FILE.replace("w 1", "W W").replace("b 0", "B L").replace("1.5", "1,5"),
                FILE.replace("   2 w", "0002 w").replace("1.5", "   "),
                FILE.replace(
                        "Aki" + " ".repeat(62),
                        "Aki" + " ".repeat(31) + "2100 JPN    12345678 1980.05.12")
                    + "013 A team\n### note\n")
            .map(text -> text.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @MethodSource("otherPrograms")
  void readsWhatOtherProgramsWrite(byte[] file) {
    Trf trf = Trf.read(file);

    assertThat(rounds(trf)).isEqualTo(rounds(read(FILE)));
    assertThat(trf.warnings()).isEmpty();
  }

  @Test
  void writesWhatItReads() {
    assertThat(Trf.write(read(FILE).crosstable())).isEqualTo(FILE.replace("\n", "\r\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 w 1    | 2 w X    | Line 5: Round 1 reads "2 w X"
          2 w 1    | 9 w 1    | Line 5: In round 1 the opponent is 9, but no
          2 w 1    | 3 w 1    | Line 5: In round 1 the opponent is 3, whose line 7
          1 b 0    | 1 b 1    | Line 5: The result of round 1 does not fit
          1 b 0    | 1 w 0    | Line 5: In round 1 the colour is the same
          001    3 | 001    2 | Line 7: Starting number 2 is on line 6
          001    3 | 001    x | Line 7: A player's line needs a starting number
          XXR 3    | XXR many | Line 4: "many" should be whole numbers
          001      | 002      | This is no TRF file
          """)
  void aBadFileGetsTheLineAndTheCause(String right, String wrong, String said) {
    var fault =
        catchThrowableOfType(UnreadableException.class, () -> read(FILE.replace(right, wrong)));

    assertThat(Language.ENGLISH.say(fault.problem())).startsWith(said);
  }

  @Test
  void aFileThatLostItsColumnsIsRefused() {
    assertThat(
            catchThrowableOfType(UnreadableException.class, () -> read(FILE.replaceAll(" +", " ")))
                .line())
        .isEqualTo(5);
  }

  @Test
  void wrongPointsAreWarnedOf() {
    assertThat(read(FILE.replace("1.5", "4.0")).warnings())
        .extracting(Language.ENGLISH::say)
        .containsExactly(
            "Line 5: The file gives 4.0 points, but the results make 1.5. The results count.");
  }

  @Test
  void aPlayerWhoseNextRoundIsFilledInSitsOutAndScoresNothingYet() {
    Trf trf = read(FILE.replace("3 b =", "3 b =  0000 - H"));

    assertThat(trf.attendance().now()).containsExactlyInAnyOrder(2, 3);
    assertThat(Standings.of(trf.crosstable())).isEqualTo(Standings.of(read(FILE).crosstable()));
  }

  private static Trf read(String text) {
    return Trf.read(text.getBytes(UTF_8));
  }

  private static List<List<RoundResult>> rounds(Trf trf) {
    return trf.crosstable().cards().stream().map(Card::rounds).toList();
  }
}
