package nekohato.follow;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nekohato.follow.lesson.LessonId;
import nekohato.follow.lesson.Lessons;
import nekohato.game.Game;
import nekohato.game.Message;
import nekohato.game.Status;
import nekohato.table.Table;
import nekohato.vision.board.BoardReader;
import nekohato.vision.board.BoardReading;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.grid.Quad;
import nekohato.vision.camera.Frame;
import nekohato.vision.picture.Pictures;
import nekohato.work.BusyException;
import nekohato.work.Lane;
import nekohato.work.WorkQueue;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Decides which of the camera's frames are read for one table. Only the last one is kept. */
final class FollowSession {
  private static final double REST_SECONDS = 0.3;

  /** Until then, what hides a cell is taken for a hand that is still at work. */
  private static final double HAND_SECONDS = 2.5;

  /** A look while things move, to find the board and to give advice. It enters nothing. */
  private static final double LOOK_SECONDS = 3;

  private static final double REREAD_SECONDS = 2;
  private static final double REREAD_LEVEL_SECONDS = 10;

  private static final int ABANDONED_SECONDS = 3600;

  private final Table table;
  private final Lessons lessons;
  private final WorkQueue work;
  private final LessonId lesson;
  private final FollowedTable followed;
  private final FixedView view;
  private int rate = 1;
  private RestTimer timer = new RestTimer(rate);
  private @Nullable BufferedImage picture;
  private @Nullable BoardReading reading;
  private volatile @Nullable BoardSighting sighting;
  private volatile boolean still;
  private boolean readAtRest;
  private boolean judged;
  private int framesSinceRead;
  private int idleFrames;
  private long revision;
  private Set<Cell> hidden = Set.of();

  FollowSession(Table table, Lessons lessons, WorkQueue work) {
    this.table = table;
    this.lessons = lessons;
    this.work = work;
    this.lesson = LessonId.of(table.now().game());
    this.view = new FixedView(lesson.loose());
    this.followed = new FollowedTable(table, lesson.loose());
  }

  Table table() {
    return table;
  }

  BoardCamera.View view() {
    return new BoardCamera.View(still, sighting);
  }

  /** Whether the game has stood for so long that the camera must be looking at something else. */
  boolean isAbandoned() {
    return idleFrames > ABANDONED_SECONDS * rate;
  }

  void see(Frame frame) {
    long now = table.now().revision();
    idleFrames = now == revision ? idleFrames + 1 : 0;
    revision = now;
    if (table.now().game().status() == Status.FINISHED) {
      // The players are packing up, which is no take-back.
      readAtRest = false;
      followed.pause("finished", null);
      return;
    }
    double rest = timer.see(frame.thumbnail());
    still = rest >= REST_SECONDS;
    readAtRest &= still;
    double again =
        !still ? LOOK_SECONDS : followed.isLevel() ? REREAD_LEVEL_SECONDS : REREAD_SECONDS;
    if (++framesSinceRead >= again * rate || (still && !readAtRest)) {
      read(frame);
    }
    if (readAtRest && reading != null && (!judged || followed.isOvertaken())) {
      Set<Cell> covered = SeenBoard.of(reading, lesson.loose()).hidden();
      if (rest >= HAND_SECONDS || (reading.found() && hidden.containsAll(covered))) {
        hidden = covered;
        judged = true;
        followed.see(reading);
      }
    }
  }

  /** The picture has come or gone, perhaps from another camera. */
  void restart(int framesPerSecond, @Nullable Message problem) {
    rate = framesPerSecond;
    timer = new RestTimer(rate);
    sighting = null;
    followed.pause(problem == null ? "starting" : "stopped", problem);
  }

  /** Enters the players' choice, and learns the cells that it settles. */
  boolean answer(int question, int choice) {
    if (!followed.answer(question, choice)) {
      return false;
    }
    BufferedImage frame = picture;
    if (frame != null && reading != null && readAtRest && judged) {
      Game game = table.now().game();
      BoardReading read = followed.facingNorth(reading, game);
      Map<Cell, String> settled = SeenBoard.of(read, lesson.loose()).settledBy(game);
      if (!settled.isEmpty()) {
        learn(frame, read, settled);
      }
    }
    return true;
  }

  void lookWithin(List<List<Double>> corners) {
    if (picture != null) {
      view.lookWithin(BoardSighting.pixels(corners, picture));
      readAtRest = false;
    }
  }

  private void learn(BufferedImage frame, BoardReading read, Map<Cell, String> settled) {
    try {
      var unused =
          work.submit(
              Lane.PICTURE,
              Pictures.WORKING_BYTES,
              it -> lessons.learn(lesson, frame, read, settled));
    } catch (BusyException full) {
      LoggerFactory.getLogger(FollowSession.class).debug("No room to learn from an answer", full);
    }
  }

  private void read(Frame frame) {
    try {
      reading = work.run(Lane.PICTURE, Pictures.WORKING_BYTES, it -> readNow(frame)).orElse(null);
    } catch (BusyException nextFrame) {
      return;
    }
    framesSinceRead = 0;
    readAtRest = still;
    judged = false;
  }

  private Optional<BoardReading> readNow(Frame frame) {
    BoardReader reader = lessons.reader(lesson).orElse(null);
    if (reader == null) {
      followed.pause("stopped", Message.of("camera.no-lesson"));
      return Optional.empty();
    }
    picture = frame.pixels();
    BoardReading read = view.read(reader, picture);
    sighting = BoardSighting.of(picture, read);
    Quad corners = read.corners();
    if (corners != null) {
      double cell = Math.sqrt(corners.area() / Math.max(1, read.cells().size()));
      timer.watch(corners, lesson.loose() ? 1.5 * cell : 0);
    }
    return Optional.of(read);
  }
}
