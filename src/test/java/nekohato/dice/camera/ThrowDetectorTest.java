package nekohato.dice.camera;

import static nekohato.dice.camera.Clip.die;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import nekohato.dice.camera.Clip.Placed;
import nekohato.dice.camera.scene.DiceScene;
import nekohato.dice.camera.scene.Ground;
import nekohato.vision.dice.DiceReader;
import nekohato.vision.dice.Die;
import nekohato.vision.dice.Reading;
import nekohato.vision.motion.Mosaic;
import nekohato.vision.motion.Stillness;
import nekohato.vision.picture.Pictures;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Drawn clips through the real reader. */
class ThrowDetectorTest {
  private static final Placed FIVE = die(5, 110, 140);
  private static final Placed THREE = die(3, 290, 170);

  private final Clip clip = new Clip(UnaryOperator.identity());

  static Stream<Named<UnaryOperator<DiceScene>>> trays() {
    return Stream.of(
        Named.of("under a low lamp", DiceScene::hardShadows),
        Named.of(
            "Japanese on wood", scene -> scene.on(Ground.WOOD, new Color(0xb98a5a)).japanese()),
        Named.of(
            "red on a pale cloth",
            scene -> scene.on(Ground.FELT, new Color(0xd8d4c8)).coloured(Color.RED, Color.WHITE)));
  }

  @ParameterizedTest
  @MethodSource("trays")
  void eachThrowCountsOnceEvenWithTheSameFacesInTheSamePlaces(UnaryOperator<DiceScene> tray) {
    var evening = new Clip(tray).hold(1).toss(THREE, FIVE);
    evening.reach(110, 140).withdraw().hold(1).gather().toss(THREE, FIVE);

    assertThat(throwsIn(evening)).containsExactly("[5, 3]", "[5, 3]");
  }

  @Test
  void diceThatWereNeverSeenToLeaveCountWhenTheyLandElsewhere() {
    lying().reach(200, 150).lay(die(5, 190, 80), die(3, 330, 60)).withdraw().hold(1);

    assertThat(throwsIn(clip)).containsExactly("[5, 3]");
  }

  @Test
  void oneDieMayBeThrownTwiceOrASecondBesideIt() {
    clip.hold(1).toss(THREE).gather().toss(THREE).toss(FIVE);

    assertThat(throwsIn(clip)).containsExactly("[3]", "[3]", "[5]");
  }

  @Test
  void takingDiceOutIsNoThrow() {
    lying().reach(290, 170).lay(FIVE).withdraw().hold(1).gather().hold(1);

    assertThat(throwsIn(clip)).isEmpty();
  }

  @Test
  void aNudgeIsNoThrow() {
    lying().lay(die(5, 118, 144), die(3, 298, 174)).hold(1);
    clip.reach(80, 200).lay(die(5, 150, 110), die(3, 298, 174)).withdraw().hold(1);

    assertThat(throwsIn(clip)).isEmpty();
  }

  @Test
  void aHandOverADieIsNoThrowHoweverLongItStays() {
    lying().reach(110, 140).hold(2).withdraw().hold(1);
    clip.reach(290, 170)
        .hold(6)
        .withdraw()
        .hold(1)
        .gather()
        .toss(die(2, 90, 200), die(6, 200, 190));

    assertThat(throwsIn(clip)).containsExactly("[2, 6]");
  }

  @Test
  void aHandThatBarelyReachesInToPushADieIsNoThrow() {
    var grey = new Clip(scene -> scene.on(Ground.PLAIN, Color.GRAY).hardShadows());
    grey.lay(FIVE, die(3, 220, 240)).hold(1).reach(220, 240).hold(1);

    assertThat(throwsIn(grey.lay(FIVE, die(3, 235, 225)).withdraw().hold(1))).isEmpty();
  }

  @Test
  void theNoiseOfADarkCarpetInJpegIsNoMotion() {
    var dark = new Clip(scene -> scene.on(Ground.CARPET, new Color(0x226934))).hold(1).toss(FIVE);
    dark.frames().replaceAll(frame -> Pictures.decode(DiceScene.encode(frame, "jpeg")));

    assertThat(throwsIn(dark)).containsExactly("[5]");
  }

  @Test
  void aThrowWaitsUntilTheHandHasGone() {
    clip.hold(1).reach(110, 140).toss(FIVE, THREE);
    assertThat(throwsIn(clip)).isEmpty();

    assertThat(throwsIn(clip.withdraw().hold(1))).containsExactly("[5, 3]");
  }

  @Test
  void changesOfLightAreNoThrow() {
    lying().light(0.5).hold(1).light(0.02).hold(6).light(1).hold(1).shade().hold(1);

    assertThat(throwsIn(clip)).isEmpty();
  }

  @Test
  void aThrowCountsUnderTheShadowOfWhoeverThrew() {
    assertThat(throwsIn(clip.hold(1).shade().toss(FIVE, THREE))).containsExactly("[5, 3]");
  }

  @Test
  void aCoveredLensIsNoThrow() {
    lying().cover(pen -> pen.fillRect(0, 0, Clip.WIDTH, Clip.HEIGHT)).hold(6);

    assertThat(throwsIn(clip.cover(pen -> {}).hold(1))).isEmpty();
  }

  @Test
  void somethingThatArrivesWithAThrowAsksForATapAndIsThenPartOfTheTray() {
    clip.hold(1).cover(pen -> pen.fillRect(170, 240, 90, 60)).toss(FIVE, THREE).hold(5);
    clip.lay().hold(0.2).toss(die(4, 100, 120), die(6, 250, 110));

    assertThat(throwsIn(clip)).containsExactly("unsure", "[4, 6]");
  }

  @Test
  void aDieTippedOverBesideAnotherAsksForATap() {
    assertThat(throwsIn(lying().lay(FIVE, die(6, 325, 170)).hold(1))).containsExactly("unsure");
  }

  @Test
  void threeDiceAskForATap() {
    assertThat(throwsIn(clip.hold(1).toss(FIVE, THREE, die(2, 200, 230))))
        .containsExactly("unsure");
  }

  @Test
  void framesHaveToAgree() {
    clip.hold(1).toss(FIVE);

    assertThat(throwsIn(clip, reading(0, 0, 0, 4, 5, 5, 5))).containsExactly("[5]");
    assertThat(throwsIn(clip, reading(0, 0, 0, 5, 5, 4, 5, 5, 4))).containsExactly("unsure");
  }

  private Clip lying() {
    return clip.lay(FIVE, THREE).hold(1);
  }

  /** A reader that wavers: it sees these faces in turn, and for 0 no die. */
  private static Function<BufferedImage, Reading> reading(Integer... faces) {
    var left = new ArrayDeque<>(List.of(faces));
    return frame -> {
      var die = new Die(FIVE.x(), FIVE.y(), Clip.EDGE, left.remove(), 1);
      return new Reading(die.face() == 0 ? List.of() : List.of(die), true);
    };
  }

  private static List<String> throwsIn(Clip clip) {
    // Reading is most of the cost, so a scene is read once for as long as it is still.
    var stillness = new Stillness();
    var last = new AtomicReference<Reading>();
    return throwsIn(
        clip,
        frame ->
            stillness.see(Mosaic.of(frame)) > 0
                ? last.get()
                : last.updateAndGet(old -> new DiceReader().read(frame)));
  }

  private static List<String> throwsIn(Clip clip, Function<BufferedImage, Reading> reader) {
    var detector = new ThrowDetector(reader, Clip.RATE);
    return clip.frames().stream()
        .flatMap(frame -> detector.see(frame).stream())
        .map(thrown -> thrown.sure() ? thrown.faces().toString() : "unsure")
        .toList();
  }
}
