package nekohato.follow.lesson;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import nekohato.game.Excerpt;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import nekohato.vision.board.BoardReader;
import nekohato.vision.board.lesson.Lesson;
import nekohato.vision.board.lesson.LessonJson;
import nekohato.vision.board.lesson.LessonPhoto;
import nekohato.vision.picture.Picture;
import nekohato.vision.picture.Pictures;

/**
 * A lesson and its photos as one zip. Unpacked, it is a lesson for {@code board read}.
 *
 * @param photos by file name
 * @param about record headers that name the game and describe the box; may be empty
 */
public record LessonFile(Lesson lesson, Map<String, byte[]> photos, String about) {
  private static final int MAX_MEGABYTES = 12;
  public static final int MAX_BYTES = MAX_MEGABYTES << 20;

  private static final int MAX_ENTRIES = 500;
  private static final String LESSON = "lesson.json";
  private static final String ABOUT = "box.txt";

  /** Also one that was packed again by hand, in a folder and with a file manager's extras. */
  public static LessonFile read(byte[] zip) {
    Map<String, byte[]> files = unzip(zip);
    String path =
        files.keySet().stream()
            .filter(it -> it.equals(LESSON) || it.endsWith("/" + LESSON))
            .findFirst()
            .orElseThrow(() -> refusal("not-a-lesson"));
    String folder = path.substring(0, path.length() - LESSON.length());
    Lesson lesson = LessonJson.read(entry(files, path));
    Map<String, byte[]> photos = new HashMap<>();
    lesson.photos().forEach(it -> photos.put(it.file(), entry(files, folder + it.file())));
    byte[] about = files.getOrDefault(folder + ABOUT, new byte[0]);
    return new LessonFile(lesson, photos, new String(about, UTF_8));
  }

  public byte[] write() {
    var zip = new ByteArrayOutputStream();
    Map<String, byte[]> files = new TreeMap<>(photos);
    files.put(LESSON, LessonJson.write(lesson).getBytes(UTF_8));
    files.put(ABOUT, about.getBytes(UTF_8));
    if (files.values().stream().mapToLong(it -> it.length).sum() > MAX_BYTES * 0.95) {
      throw refusal("lesson-too-large", MAX_MEGABYTES);
    }
    try (var out = new ZipOutputStream(zip)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return zip.toByteArray();
  }

  public BoardReader reader() {
    return BoardReader.of(lesson, file -> Pictures.read(entry(photos, file)));
  }

  /** With each photo small, upright, plainly named and without the place where it was taken. */
  public LessonFile tidied() {
    List<LessonPhoto> labels = new ArrayList<>();
    Map<String, byte[]> files = new HashMap<>();
    for (LessonPhoto photo : lesson.photos()) {
      Picture picture = Pictures.read(entry(photos, photo.file()));
      boolean example = photo.file().startsWith(Lessons.EXAMPLE);
      String name = (example ? Lessons.EXAMPLE : "photo-") + (labels.size() + 1) + ".jpg";
      labels.add(
          new LessonPhoto(name, photo.corners().scaled(1.0 / picture.step()), photo.cells()));
      files.put(name, Pictures.encode(picture.pixels()));
    }
    return new LessonFile(new Lesson(lesson.rows(), lesson.columns(), labels), files, about);
  }

  private static Map<String, byte[]> unzip(byte[] zip) {
    Map<String, byte[]> files = new TreeMap<>();
    int room = MAX_BYTES;
    // The charset is for names with no UTF-8 flag, which must not spoil the other entries.
    try (var in = new ZipInputStream(new ByteArrayInputStream(zip), ISO_8859_1)) {
      for (int left = MAX_ENTRIES; left > 0; left--) {
        ZipEntry entry = in.getNextEntry();
        if (entry == null) {
          break;
        }
        byte[] content = in.readNBytes(room + 1);
        room -= content.length;
        if (room < 0) {
          throw refusal("lesson-too-large", MAX_MEGABYTES);
        }
        files.put(entry.getName().replace('\\', '/'), content);
      }
    } catch (IOException | IllegalArgumentException damaged) {
      throw refusal("not-a-lesson");
    }
    return files;
  }

  private static byte[] entry(Map<String, byte[]> files, String name) {
    byte[] content = files.get(name);
    if (content == null) {
      throw refusal("lesson-lacks", Excerpt.of(name));
    }
    return content;
  }

  private static UnreadableException refusal(String key, Object... arguments) {
    return new UnreadableException(Message.of("camera." + key, arguments));
  }
}
