package nekohato.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import nekohato.game.Excerpt;
import nekohato.game.UnreadableException;
import nekohato.text.Language;
import nekohato.vision.board.BoardReader;
import nekohato.vision.board.lesson.Lesson;
import nekohato.vision.board.lesson.LessonJson;
import nekohato.vision.picture.Picture;
import nekohato.vision.picture.Pictures;

/** The files of the {@code board} commands. A {@link CommandException} names an unreadable one. */
final class BoardReadFiles {
  private BoardReadFiles() {}

  static BoardReader reader(String lessonFile) {
    try {
      Lesson lesson = LessonJson.read(bytes(lessonFile, LessonJson.MAX_BYTES));
      return BoardReader.of(lesson, name -> picture(sibling(lessonFile, name)));
    } catch (UnreadableException e) {
      throw failure(lessonFile, Language.ENGLISH.say(e.problem()));
    }
  }

  static Picture picture(String file) {
    try {
      return Pictures.read(bytes(file, Pictures.MAX_BYTES));
    } catch (UnreadableException e) {
      throw failure(file, Language.ENGLISH.say(e.problem()));
    }
  }

  private static String sibling(String file, String name) {
    try {
      return Path.of(file).resolveSibling(name).toString();
    } catch (InvalidPathException e) {
      throw failure(name, "There is no such file.");
    }
  }

  private static byte[] bytes(String file, int limit) {
    try (InputStream in = Files.newInputStream(Path.of(file))) {
      return in.readNBytes(limit + 1);
    } catch (NoSuchFileException | InvalidPathException e) {
      throw failure(file, "There is no such file.");
    } catch (IOException e) {
      throw failure(file, "This cannot be read as a file. Check what it is, and its permissions.");
    }
  }

  private static CommandException failure(String file, String cause) {
    return new CommandException(Excerpt.printable(file) + ": " + cause);
  }
}
