package nekohato.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import java.time.Instant;
import nekohato.game.UnreadableException;
import nekohato.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProvenanceTest {
  private static final String GAME = "game: doves\n";

  @Test
  void survivesBeingWritten() {
    var provenance =
        new Provenance(
            "k3_x-9", Instant.ofEpochMilli(1_779_013_800_123L), Duration.ofMillis(90_061_007));

    String text = GameRecord.read(GAME + "+AE1").withProvenance(provenance).write();

    assertThat(text).contains("format: 1\n", "length: 25:01:01.007\n").endsWith("+AE1\n");
    assertThat(GameRecord.read(text).provenance()).isEqualTo(provenance);
  }

  @Test
  void aTitleThatLooksLikeOneOfTheseHeadersStaysATitle() {
    GameRecord record = GameRecord.read("Date: last Tuesday\nLength: long\nID: 5\n" + GAME);

    assertThat(record.provenance()).isEqualTo(new Provenance(null, null, null));
    assertThat(record.write()).startsWith("# Date: last Tuesday\n");
  }

  @ParameterizedTest
  @CsvSource({
    "2026-05-17T19:30+09:00, 0:25:00, 2026-05-17T10:30:00Z",
    "2026-05-17 10:30:00Z, 25 min, 2026-05-17T10:30:00Z",
    "２０２６／５／１７, ２５分, 2026-05-17T12:00:00Z"
  })
  void mayBeTyped(String date, String length, Instant expected) {
    assertThat(GameRecord.read(GAME + "date: " + date + "\nlength: " + length).provenance())
        .isEqualTo(new Provenance(null, expected, Duration.ofMinutes(25)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "date: 01/02/2026",
        "date: 2026-02-30",
        "date: 1900-01-01",
        "length: 25:30",
        "id: a b"
      })
  void aValueInDoubtIsRefusedWithItsLine(String header) {
    var unreadable =
        catchThrowableOfType(UnreadableException.class, () -> GameRecord.read(GAME + header));

    assertThat(Language.ENGLISH.say(unreadable.problem()))
        .startsWith("Line 2: \"" + header.split(": ", 2)[1] + "\" is no");
  }
}
