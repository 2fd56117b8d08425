import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Deletes from a jar the native libraries of SQLite and jSerialComm that Debian cannot load. */
final class TrimJar {
  private static final String FOREIGN =
      "/(org/sqlite/native/(?!Linux(/|$))[^/]+|Android|FreeBSD|OSX|OpenBSD|Solaris|Windows)(/.*)?";

  public static void main(String[] arguments) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]));
        Stream<Path> files = Files.walk(jar.getPath("/"))) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        if (file.toString().matches(FOREIGN)) {
          Files.delete(file);
        }
      }
    }
  }
}
