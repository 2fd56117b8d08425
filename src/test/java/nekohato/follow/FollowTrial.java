package nekohato.follow;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import nekohato.game.Game;
import nekohato.game.Status;
import nekohato.game.Verdict;
import nekohato.vision.board.BoardReader;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.scene.DrawnLesson;
import nekohato.vision.board.scene.Scene;
import nekohato.vision.picture.Pictures;

/**
 * Follows drawn games through the real reader, with hands, mugs, glare, shadows, nudges, a lamp,
 * illegal moves and take-backs, and counts what comes of each frame. After a question, the players
 * tap what really happened.
 */
public final class FollowTrial {
  /** Each is described for a person to look into. */
  public final List<String> wrong = new ArrayList<>();

  public final List<String> asked = new ArrayList<>();

  /** Thread time to decode, read and decide each frame. */
  public final List<Long> nanos = new ArrayList<>();

  public int moves;
  public int entered;
  public int illegal;
  public int illegalNamed;

  private DrawnGame drawn;
  private BoardReader reader;
  private FixedView view;
  private Follower follower;
  private Random random;
  private UnaryOperator<Scene> room;
  private Game followed;
  private Game previous;

  public int frames() {
    return nanos.size();
  }

  public void play(String headers, long seed, int mostMoves) {
    drawn = new DrawnGame(headers, seed);
    reader = drawn.lesson().reader();
    view = new FixedView(drawn.isLoose());
    follower = new Follower(drawn.isLoose());
    random = new Random(~seed);
    room = UnaryOperator.identity();
    followed = drawn.game();
    previous = null;
    see("start", drawn.scene());
    for (int left = mostMoves; left > 0 && drawn.game().status() == Status.PLAYING; left--) {
      disturb();
      move();
    }
  }

  private void move() {
    Game before = drawn.game();
    String move = drawn.visibleMove().orElse(null);
    if (move == null) {
      drawn.play(before.legalMoves().get(0));
      tap();
      return;
    }
    drawn.play(move);
    moves++;
    Scene scene = drawn.scene();
    switch (random.nextInt(10)) {
      case 0 -> scene.shadow(random.nextLong());
      case 1 -> scene.glare(anyCell(), random.nextDouble(0.2, 0.6));
      default -> {}
    }
    entered += see(move, scene) instanceof Decision.Enter ? 1 : 0;
    tap();
    if (drawn.game().status() == Status.PLAYING && random.nextInt(25) == 0) {
      drawn.setTo(before);
      see("take back " + move, drawn.scene());
      tap();
    }
  }

  private void disturb() {
    long seed = random.nextLong();
    switch (random.nextInt(30)) {
      case 0, 1, 2 -> see("hand", drawn.scene().hand(anyCell()));
      case 3 -> see("mug", drawn.scene().mug(anyCell()));
      case 4 -> see("glare", drawn.scene().glare(anyCell(), 1.2));
      case 5 -> {
        room = scene -> scene.nudged(seed);
        see("nudge", drawn.scene());
      }
      case 6 -> {
        room = scene -> scene.nudged(seed % 2).lamp();
        see("lamp", drawn.scene());
      }
      case 7, 8 -> layAnIllegalRoad();
      default -> {}
    }
  }

  private void layAnIllegalRoad() {
    Cell cell = anyCell();
    String move = followed.turn().orElseThrow() + " road " + cell + " NE";
    if (!drawn.isLoose()
        && !drawn.table().containsKey(cell)
        && followed.play(move) instanceof Verdict.Refused) {
      illegal++;
      Decision decision = see("illegal " + move, drawn.sceneWith(cell, "road NE"));
      illegalNamed += decision instanceof Decision.Illegal it && it.move().equals(move) ? 1 : 0;
    }
  }

  private Decision see(String what, Scene scene) {
    byte[] jpeg = DrawnLesson.jpeg(room.apply(scene).noise(frames()).draw());
    var threads = ManagementFactory.getThreadMXBean();
    long start = threads.getCurrentThreadCpuTime();
    Decision decision = follower.see(followed, previous, view.read(reader, Pictures.decode(jpeg)));
    nanos.add(threads.getCurrentThreadCpuTime() - start);
    String account = followed.name() + " " + drawn.style().seed() + ", " + what + ": " + decision;
    if (decision instanceof Decision.Enter enter) {
      Game from = enter.update().takeBack() ? previous : followed;
      previous = enter.update().moves().isEmpty() ? null : from;
      followed = enter.update().appliedTo(from);
      follower.agree(followed);
      if (!isLevel()) {
        wrong.add(account);
        tap();
      }
    } else if (decision instanceof Decision.Unchanged
        ? !isLevel()
        : !(decision instanceof Decision.Illegal && what.startsWith("illegal"))) {
      asked.add(account);
    }
    return decision;
  }

  private boolean isLevel() {
    Game real = drawn.game();
    return followed.cells().equals(real.cells())
        && followed.turn().equals(real.turn())
        && followed.standings().equals(real.standings());
  }

  private void tap() {
    if (!isLevel()) {
      previous = followed;
      followed = drawn.game();
      follower.answered(followed);
    }
  }

  private Cell anyCell() {
    return new Cell(random.nextInt(1, 7), random.nextInt(1, 7));
  }
}
