package nekohato.store;

import static java.util.Comparator.comparingLong;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Files in one folder that are numbered, and not dated, because a Pi's clock may be anywhere. */
record NumberedFiles(Path folder, String suffix) {
  List<Path> newestFirst() throws IOException {
    var numbered = Pattern.compile("[0-9]{1,18}" + Pattern.quote(suffix));
    return PrivateFiles.list(folder).stream()
        .filter(file -> numbered.matcher(file.getFileName().toString()).matches())
        .sorted(comparingLong(this::number).reversed())
        .toList();
  }

  /** A name that is not yet taken, in a folder that exists. */
  Path next() throws IOException {
    PrivateFiles.makeSubfolder(folder);
    long last = newestFirst().stream().mapToLong(this::number).findFirst().orElse(0);
    return folder.resolve(String.format(Locale.ROOT, "%06d%s", last + 1, suffix));
  }

  private long number(Path file) {
    return Long.parseLong(file.getFileName().toString().replace(suffix, ""));
  }
}
