package nekohato.follow;

import java.util.List;
import java.util.Optional;
import nekohato.follow.lesson.Lessons;
import nekohato.game.Status;
import nekohato.game.UnreadableException;
import nekohato.store.StoreException;
import nekohato.table.Table;
import nekohato.table.Tables;
import nekohato.vision.camera.Camera;
import nekohato.vision.camera.Frame;
import org.jspecify.annotations.Nullable;

/** Lends the host's camera to one table at a time. The loan outlasts a restart. */
public final class BoardCamera implements Camera.Listener {
  private static final String SHELF = "board-camera";
  private static final String TABLE = "table";

  private final Camera camera;
  private final Tables tables;
  private final Lessons lessons;
  private volatile @Nullable String borrower;
  private volatile @Nullable FollowSession session;

  /**
   * For the live picture.
   *
   * @param sighting what was last read; null before the first reading
   */
  public record View(boolean still, @Nullable BoardSighting sighting) {}

  public BoardCamera(Camera camera, Tables tables, Lessons lessons) {
    this.camera = camera;
    this.tables = tables;
    this.lessons = lessons;
    borrower = tables.store().get(SHELF, TABLE).orElse(null);
    camera.listen(this);
  }

  public boolean isLentTo(Table table) {
    return table.id().equals(borrower);
  }

  /** Whether another table would lose the camera in the middle of its game. */
  public boolean isNeededElsewhere(Table table) {
    FollowSession other = session;
    return other != null
        && !isLentTo(table)
        && !other.table().isDeleted()
        && other.table().now().game().status() != Status.FINISHED;
  }

  public synchronized void lend(Table table) {
    tables.store().put(SHELF, TABLE, table.id());
    endSession();
    borrower = table.id();
    changed();
  }

  public synchronized void giveBack(Table table) {
    if (isLentTo(table)) {
      giveBack();
    }
  }

  public View view() {
    FollowSession now = session;
    return now == null ? new View(false, null) : now.view();
  }

  /** False if the question is no longer open. */
  public synchronized boolean answer(Table table, int question, int choice) {
    return isLentTo(table) && session != null && session.answer(question, choice);
  }

  /** For a board that is not found by itself. The corners are shares of the picture. */
  public synchronized void lookWithin(List<List<Double>> corners) {
    session().ifPresent(it -> it.lookWithin(corners));
  }

  @Override
  public synchronized void see(Frame frame) {
    Optional<FollowSession> following = session();
    camera.setUse(following.map(it -> useAt(it.table())).orElse(Camera.Use.DICE));
    following.ifPresent(it -> it.see(frame));
  }

  @Override
  public synchronized void changed() {
    if (!camera.settings().enabled()) {
      giveBack();
    }
    session().ifPresent(it -> it.restart(camera.settings().rate(), camera.problem().orElse(null)));
  }

  /** After a restart the table is loaded here, on the camera's thread, and not while starting. */
  private Optional<FollowSession> session() {
    String id = borrower;
    if (session == null && id != null) {
      session =
          load(id).map(table -> new FollowSession(table, lessons, tables.work())).orElse(null);
    }
    if (session == null || session.table().isDeleted() || session.isAbandoned()) {
      giveBack();
    }
    return Optional.ofNullable(session);
  }

  private Optional<Table> load(String id) {
    try {
      return tables.find(id);
    } catch (StoreException | UnreadableException damaged) {
      return Optional.empty();
    }
  }

  private void giveBack() {
    if (borrower != null) {
      borrower = null;
      endSession();
      tables.store().remove(SHELF, TABLE);
    }
  }

  private void endSession() {
    if (session != null) {
      session.table().showCamera(null);
      session = null;
    }
  }

  private static Camera.Use useAt(Table table) {
    return switch (table.now().game().status()) {
      case SETUP -> Camera.Use.BOARD_AND_DICE;
      case PLAYING -> Camera.Use.BOARD;
      case FINISHED -> Camera.Use.DICE;
    };
  }
}
