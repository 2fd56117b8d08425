package nekohato.vision.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Point;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.board.lesson.Lesson;
import nekohato.vision.board.lesson.LessonPhoto;
import nekohato.vision.board.scene.DrawnLesson;
import nekohato.vision.board.scene.Scene;
import nekohato.vision.board.scene.Style;
import org.junit.jupiter.api.Test;

class BoardReaderTest {
  private static final Style STYLE = new Style(4);
  private static final DrawnLesson LESSON = DrawnLesson.neko(STYLE);
  private static final BoardReader READER = LESSON.reader();
  private static final Quad CORNERS = Scene.neko(STYLE, Map.of()).corners();
  private static final Map<Cell, String> CHIPS =
      Map.of(
          new Cell(1, 2), "road ES",
          new Cell(2, 2), "road NSW",
          new Cell(2, 3), "cat black",
          new Cell(3, 3), "cat black red",
          new Cell(5, 5), "base 2P",
          new Cell(6, 1), "sweet");

  private static Scene scene() {
    return Scene.neko(STYLE, CHIPS);
  }

  @Test
  void findsTheBoardFromAnySideAndNamesRoadsAsTheyLie() {
    for (int seed = 0; seed < 2; seed++) {
      Scene scene = scene().handHeld(seed);
      BoardReading reading = READER.read(scene.draw());

      assertThat(reading.answers()).isEqualTo(CHIPS);
      assertThat(reading.corners().distance(scene.corners())).isLessThan(6);
    }
  }

  @Test
  void findsANearlyCoveredBoard() {
    Map<Cell, String> chips = DrawnGames.neko(new Random(1), 33);

    assertThat(READER.read(Scene.neko(STYLE, chips).handHeld(5).draw()).answers()).isEqualTo(chips);
  }

  @Test
  void findsNoBoardWhereThereIsNone() {
    assertThat(READER.read(Scene.doves(STYLE, Map.of(new Cell(3, 3), "B")).draw()).found())
        .isFalse();
    for (int side : new int[] {1, 40}) {
      var black = new BufferedImage(side, 1, BufferedImage.TYPE_BYTE_GRAY);
      assertThat(READER.read(black).found()).isFalse();
      assertThat(READER.readLoose(black).found()).isFalse();
      assertThat(READER.readCropped(black).cells().values()).noneMatch(CellReading::sure);
      assertThat(BoardReader.guessCorners(black, 6, 6)).isEmpty();
    }
  }

  @Test
  void followsANudgeALampAndAShadow() {
    BoardReading reading = READER.readNear(scene().nudged(1).lamp().shadow(1).draw(), CORNERS);

    assertThat(reading.answers()).isEqualTo(CHIPS);
    assertThat(reading.faults()).isEmpty();
  }

  @Test
  void doesNotTrustLastCornersThatAreACellOff() {
    Quad off = scene().outline(new Cell(1, 2), 6, 6);

    assertThat(READER.readNear(scene().draw(), off).answers()).isEqualTo(CHIPS);
  }

  @Test
  void aHiddenCellIsUnknownAndNeverEmpty() {
    BufferedImage picture = scene().hand(new Cell(5, 5)).mug(new Cell(2, 5)).draw();

    assertThat(READER.readNear(picture, CORNERS).answers())
        .containsEntry(new Cell(5, 5), "?")
        .containsEntry(new Cell(2, 5), "?")
        .containsEntry(new Cell(2, 2), "road NSW");
  }

  @Test
  void takesRoughCornersInAnyOrder() {
    var rough =
        new Quad(
            CORNERS.turned(1).reversed().points().stream()
                .map(at -> new Point(at.x() + 14, at.y() - 11))
                .toList());

    assertThat(READER.readWithin(scene().draw(), rough).answers()).isEqualTo(CHIPS);
  }

  @Test
  void asksAboutAnUntaughtPieceUntilItIsConfirmed() {
    var cell = new Cell(4, 2);
    BufferedImage picture = Scene.neko(STYLE, Map.of(cell, "cat tabby")).draw();
    BoardReading reading = READER.readNear(picture, CORNERS);
    assertThat(reading.answers()).isEqualTo(Map.of(cell, "?"));

    ConfirmedExample example = READER.example(picture, reading, cell, "cat tabby", "more.jpg");
    Map<String, BufferedImage> photos = new HashMap<>(LESSON.photos());
    photos.put("more.jpg", example.picture());
    BoardReader wiser = new DrawnLesson(LESSON.lesson().with(example.photo()), photos).reader();

    Map<Cell, String> elsewhere = Map.of(new Cell(1, 6), "cat tabby");
    assertThat(wiser.readNear(Scene.neko(STYLE, elsewhere).draw(), CORNERS).answers())
        .isEqualTo(elsewhere);
  }

  @Test
  void warnsOfTwoNamesForOnePicture() {
    LessonPhoto chips = LESSON.lesson().photos().get(1);
    Map<Cell, String> names = new HashMap<>(chips.cells());
    names.replaceAll((cell, name) -> name.equals("base 1P") ? "twin" : name);
    Lesson twins = LESSON.lesson().with(new LessonPhoto(chips.file(), chips.corners(), names));

    assertThat(READER.lookAlikes()).isEmpty();
    assertThat(new DrawnLesson(twins, LESSON.photos()).reader().lookAlikes())
        .containsExactly(new LookAlike("base 1P", "twin"));
  }

  @Test
  void showsAPieceTurnedAsItsNameSays() {
    BufferedImage north = READER.pictureOf("road N").orElseThrow();
    BufferedImage east = READER.pictureOf("road E").orElseThrow();

    assertThat(east.getRGB(60, 36))
        .isEqualTo(north.getRGB(36, 11))
        .isNotEqualTo(east.getRGB(11, 36));
    assertThat(READER.pictureOf("cat tabby")).isEmpty();
  }

  @Test
  void namesWhatIsWrongWithAPicture() {
    assertThat(READER.readNear(scene().glare(new Cell(2, 3), 1.5).draw(), CORNERS).faults())
        .containsExactly(PictureFault.GLARE);
    assertThat(READER.readWithin(scene().blurred(7).draw(), CORNERS).faults())
        .contains(PictureFault.BLUR);
    Scene far = scene().size(240, 180);
    assertThat(READER.readWithin(far.draw(), far.corners()).faults())
        .contains(PictureFault.TOO_FAR);
    Quad slanted = Quad.of(500, 400, 780, 400, 1200, 700, 80, 700);
    assertThat(READER.readWithin(scene().draw(), slanted).faults())
        .contains(PictureFault.TOO_SLANTED);
  }

  @Test
  void guessesTheCornersOfAnUntaughtBoard() {
    Quad guess = BoardReader.guessCorners(LESSON.photos().get("empty.jpg"), 6, 6).orElseThrow();

    assertThat(guess.distance(CORNERS)).isLessThan(6);
  }

  @Test
  void refusesALessonWithAPieceOutsideItsPhoto() {
    var photo =
        new LessonPhoto(
            "chips.jpg", Quad.rectangle(0, 0, 3000, 3000), Map.of(new Cell(6, 6), "sweet"));

    assertThatThrownBy(new DrawnLesson(new Lesson(6, 6, List.of(photo)), LESSON.photos())::reader)
        .hasMessage("lesson.outside [chips.jpg, 6-6]");
  }

  @Test
  void readsCrookedCardsOnABareTable() {
    BoardReader reader = DrawnLesson.doves(STYLE).reader();
    Map<Cell, String> cards = DrawnGames.doves(new Random(2), 9);

    for (Scene scene :
        List.of(Scene.doves(STYLE, cards).lamp(), Scene.doves(STYLE, cards).handHeld(1))) {
      assertThat(reader.readLoose(scene.draw()).answers()).isEqualTo(DrawnGames.fromCorner(cards));
    }
    Map<Cell, String> row = Map.of(new Cell(3, 2), "B", new Cell(3, 3), "a", new Cell(3, 4), "b");
    assertThat(reader.readLoose(Scene.doves(STYLE, row).mug(new Cell(3, 4)).draw()).answers())
        .containsEntry(new Cell(1, 1), "B")
        .containsEntry(new Cell(1, 3), "?");
  }
}
