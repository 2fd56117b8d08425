package nekohato.vision.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import nekohato.dice.camera.scene.DiceScene;
import nekohato.dice.camera.scene.Ground;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiceReaderTest {
  private static final Color BROWN = new Color(0xa07848);

  private final DiceReader reader = new DiceReader();

  @ParameterizedTest
  @EnumSource
  void readsEveryFaceFromLeftToRightOnAnyGround(Ground ground) {
    assertReadsEveryFace(scene().on(ground, BROWN));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "STONE")
  void bareGroundHasNoDice(Ground ground) {
    assertReads(scene().on(ground, BROWN));
  }

  @Test
  void specksInStoneAreAtWorstADoubt() {
    assertThat(reader.read(scene().on(Ground.STONE, BROWN).draw()).dice()).noneMatch(Die::sure);
  }

  @ParameterizedTest
  @CsvSource({"1, 2", "3, 2", "1, 1"})
  void twoDiceInADarkTrayAreNotOneLargeTwo(int left, int right) {
    BufferedImage picture =
        new DiceScene(300, 300)
            .on(Ground.PLAIN, Color.DARK_GRAY)
            .die(105, 105, 36, left)
            .die(195, 195, 36, right)
            .draw();
    var table = new Area(new Rectangle(300, 300));
    table.subtract(new Area(new RoundRectangle2D.Double(55, 55, 190, 190, 50, 50)));
    picture.createGraphics().fill(table);

    assertThat(reader.read(picture).dice())
        .filteredOn(Die::sure)
        .extracting(Die::face)
        .containsExactly(left, right);
  }

  @ParameterizedTest
  @CsvSource({
    "#181818, #ffffff",
    "#c01820, #ffffff",
    "#c01820, #101010",
    "#f0d020, #101010",
    "#ffffff, #2040a0"
  })
  void readsDarkAndLightPips(String body, String pips) {
    assertReadsEveryFace(scene().coloured(Color.decode(body), Color.decode(pips)));
  }

  @ParameterizedTest
  @CsvSource({
    "#9040b0, #208850, 5",
    "#9040b0, #208850, 1",
    "#d03030, #208020, 2",
    "#6070e0, #808020, 6"
  })
  void pipsAsBrightAsTheirDieAreReadOrInDoubt(String body, String pips, int face) {
    BufferedImage picture =
        scene().coloured(Color.decode(body), Color.decode(pips)).die(110, 120, 56, face).draw();
    picture.setData(scene().die(300, 120, 56, 3).draw().getData(new Rectangle(200, 0, 200, 240)));

    Reading reading = reader.read(picture);

    assertThat(reading.dice()).as("%s", reading).hasSize(2);
    assertThat(!reading.sure() || reading.faces().equals(List.of(face, 3)))
        .as("%s", reading)
        .isTrue();
  }

  @Test
  void readsJapaneseDiceOnWhitePaper() {
    assertReadsEveryFace(scene().on(Ground.PLAIN, new Color(0xf0f0f0)).japanese());
  }

  @Test
  void hardShadowsAreNoPips() {
    assertReadsEveryFace(scene().on(Ground.WOOD, BROWN).hardShadows());
  }

  @Test
  void glareIsNoPip() {
    assertReadsEveryFace(scene().coloured(new Color(0xd8d0b8), Color.BLACK).glaring());
  }

  @ParameterizedTest
  @ValueSource(ints = {15, 30, 40})
  void sideFacesAreNotCounted(int degrees) {
    assertReadsEveryFace(scene().tilted(degrees));
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 2", "1, 2", "3, 3", "4, 4", "6, 6", "5, 1"})
  void touchingDiceAreToldApart(int left, int right) {
    assertReads(scene().die(150, 120, 48, left, 0).die(198, 120, 48, right, 0), left, right);
  }

  @Test
  void aBigRedOneDoesNotHideItsNeighbours() {
    assertReads(
        scene().japanese().die(150, 120, 48, 1, 0).die(198, 120, 48, 1, 0).die(246, 120, 48, 2, 0),
        1,
        1,
        2);
  }

  @ParameterizedTest
  @ValueSource(ints = {22, 60, 170})
  void readsSmallAndLargeDice(int size) {
    assertReads(scene().die(200, 120, size, 6), 6);
  }

  @Test
  void moreDiceThanItCanCountAreInDoubt() {
    DiceScene scene = scene();
    for (int i = 0; i < 28; i++) {
      int row = i / 7;
      scene.die(35 + 55 * (i % 7), 35 + 55 * row, 34, 6);
    }

    assertThat(reader.read(scene.draw()).sure()).isFalse();
  }

  @Test
  void placesAreInThePixelsOfThePictureHoweverLarge() {
    Reading reading = reader.read(new DiceScene(1500, 400).die(1100, 250, 120, 4).draw());

    assertThat(reading.faces()).containsExactly(4);
    Die die = reading.dice().get(0);
    assertThat(die.x()).isCloseTo(1100, within(3.0));
    assertThat(die.y()).isCloseTo(250, within(3.0));
    assertThat(die.size()).isCloseTo(120, within(15.0));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5, 6})
  void aDieCutByTheBorderIsInDoubtBesideASureOne(int face) {
    Reading reading = reader.read(scene().die(4, 120, 60, face, 0).die(200, 120, 60, 3).draw());

    assertThat(reading.sure()).isFalse();
    assertThat(reading.dice()).first().matches(die -> !die.sure());
    assertThat(reading.dice()).last().matches(die -> die.sure() && die.face() == 3);
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "3, 2", "5000, 1", "1, 5000", "21, 21"})
  void aPictureOfAnyShapeCanBeRead(int width, int height) {
    assertThat(reader.read(new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY)).dice())
        .isEmpty();
  }

  private static DiceScene scene() {
    return new DiceScene(400, 240);
  }

  private void assertReadsEveryFace(DiceScene scene) {
    Integer[] faces = {4, 1, 6, 2, 5, 3};
    for (int i = 0; i < faces.length; i++) {
      scene.die(50 + 60 * i, i % 2 == 0 ? 60 : 160, 44, faces[i], 17 * i);
    }
    assertReads(scene, faces);
  }

  private void assertReads(DiceScene scene, Integer... faces) {
    Reading reading = reader.read(scene.draw());

    assertThat(reading.faces()).as("%s", reading).containsExactly(faces);
    assertThat(reading.sure()).as("%s", reading).isTrue();
  }
}
