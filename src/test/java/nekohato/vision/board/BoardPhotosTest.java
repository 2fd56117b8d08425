package nekohato.vision.board;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One real photo of each kind. The benchmark reads them all. */
class BoardPhotosTest {
  @ParameterizedTest
  @CsvSource({
    "qwirkle-fixed-2, 2_13.jpg",
    "qwirkle-other-table, 1_10.jpg",
    "scrabble-hand-held, 170714.jpg",
    "scrabble-rig, spiel-13-25.jpg",
    "kingdomino, 12.jpg",
    "qwirkle-loose, 1_15.jpg"
  })
  void readsNearlyEveryPieceAndNoneWrongly(String name, String file) {
    var set = new PhotoSet(name);
    PhotoSet.Photo photo =
        set.photos(false).stream().filter(one -> one.file().equals(file)).findAny().orElseThrow();
    var tally = new Tally();

    tally.add(set.read(set.reader(), set.picture(file).pixels()), photo.labels());

    assertThat(tally.allWrong()).as("%s", tally).isZero();
    assertThat(tally.asked + tally.emptyAsked)
        .as("%s", tally)
        .isLessThanOrEqualTo(tally.pieces / 20);
  }
}
