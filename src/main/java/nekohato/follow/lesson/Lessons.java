package nekohato.follow.lesson;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import nekohato.store.Blobs;
import nekohato.store.Store;
import nekohato.store.Write;
import nekohato.vision.board.BoardReader;
import nekohato.vision.board.BoardReading;
import nekohato.vision.board.ConfirmedExample;
import nekohato.vision.board.grid.Cell;
import nekohato.vision.board.lesson.Lesson;
import nekohato.vision.board.lesson.LessonPhoto;
import nekohato.vision.picture.Pictures;

/** The host's lessons. Reading or changing one decodes its photos, so do that on the work queue. */
public final class Lessons {
  /** Begins the file name of a confirmed answer's picture. */
  static final String EXAMPLE = "example-";

  private static final String SHELF = "lessons";

  /** Beside each lesson, a new random stamp for every change. It tells a cached reader's age. */
  private static final String STAMPS = "lesson-stamps";

  private static final int MOST_EXAMPLES = 40;
  private static final int MOST_CACHED = 2;

  private final Store store;
  private final Blobs blobs;
  private final Map<String, BoardReader> readersByStamp = new ConcurrentHashMap<>();

  public Lessons(Store store) {
    this.store = store;
    this.blobs = store.blobs(SHELF);
  }

  public List<LessonId> all() {
    return blobs.names().stream().map(LessonId::parse).toList();
  }

  /** The box's own lesson, or else another of its game, as most owners have one box. */
  public Optional<LessonId> find(LessonId wanted) {
    List<LessonId> all = all();
    return all.contains(wanted)
        ? Optional.of(wanted)
        : all.stream().filter(it -> it.game().equals(wanted.game())).findFirst();
  }

  public Optional<LessonFile> file(LessonId id) {
    return blobs.get(id.stored()).map(LessonFile::read);
  }

  /** For the lesson that {@link #find} gives. */
  public Optional<BoardReader> reader(LessonId wanted) {
    return readyReader(wanted).or(() -> find(wanted).flatMap(this::load));
  }

  /** The same if it is in memory, which needs no turn on the work queue. */
  public Optional<BoardReader> readyReader(LessonId wanted) {
    return find(wanted).map(id -> readersByStamp.get(stamp(id)));
  }

  /** Keeps the lesson only if it can be learnt, in one commit with {@code alongside}. */
  public BoardReader save(LessonId id, LessonFile file, Write alongside) {
    byte[] zip = file.write();
    BoardReader reader = file.reader();
    String stamp = UUID.randomUUID().toString();
    store.commit(putting(id, zip, stamp).and(alongside));
    return cache(stamp, reader);
  }

  public Write removing(LessonId id) {
    return blobs.removing(id.stored()).and(store.removing(STAMPS, id.stored()));
  }

  public Write renaming(LessonId from, LessonId to) {
    return blobs
        .get(from.stored())
        .map(zip -> removing(from).and(putting(to, zip, UUID.randomUUID().toString())))
        .orElse(Write.NOTHING);
  }

  /** Adds a crop of each answered cell as an example, dropping the oldest, and says how many. */
  public int learn(
      LessonId wanted, BufferedImage picture, BoardReading reading, Map<Cell, String> answers) {
    LessonId id = find(wanted).orElseThrow();
    BoardReader reader = reader(id).orElseThrow();
    LessonFile file = file(id).orElseThrow();
    Lesson lesson = file.lesson();
    var labels = new ArrayList<>(lesson.photos());
    var photos = new HashMap<>(file.photos());
    answers.forEach(
        (cell, name) -> {
          if (reading.cells().containsKey(cell) && reader.pictureOf(name).isPresent()) {
            String fileName = EXAMPLE + UUID.randomUUID() + ".jpg";
            ConfirmedExample example = reader.example(picture, reading, cell, name, fileName);
            labels.add(example.photo());
            photos.put(fileName, Pictures.encode(example.picture()));
          }
        });
    int added = labels.size() - lesson.photos().size();
    if (added > 0) {
      List<LessonPhoto> examples =
          labels.stream().skip(1).filter(it -> it.file().startsWith(EXAMPLE)).toList();
      int spare = Math.max(examples.size() - MOST_EXAMPLES, labels.size() - Lesson.MAX_PHOTOS);
      for (LessonPhoto old : examples.subList(0, Math.max(0, spare))) {
        labels.remove(old);
        photos.remove(old.file());
      }
      var learnt = new Lesson(lesson.rows(), lesson.columns(), labels);
      save(id, new LessonFile(learnt, photos, file.about()), Write.NOTHING);
    }
    return added;
  }

  private Optional<BoardReader> load(LessonId id) {
    String stamp = stamp(id);
    return file(id).map(file -> cache(stamp, file.reader()));
  }

  private String stamp(LessonId id) {
    return store.get(STAMPS, id.stored()).orElse(id.stored());
  }

  private Write putting(LessonId id, byte[] zip, String stamp) {
    return blobs.putting(id.stored(), zip).and(store.putting(STAMPS, id.stored(), stamp));
  }

  private BoardReader cache(String stamp, BoardReader reader) {
    if (readersByStamp.size() >= MOST_CACHED) {
      readersByStamp.clear();
    }
    readersByStamp.put(stamp, reader);
    return reader;
  }
}
