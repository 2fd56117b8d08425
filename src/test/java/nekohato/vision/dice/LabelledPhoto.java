package nekohato.vision.dice;

import static java.util.stream.Collectors.joining;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nekohato.testing.Shared;
import nekohato.vision.picture.Pictures;

/**
 * A photo of real dice.
 *
 * @param source the repository that it comes from
 * @param label its faces in ascending order, or "-"
 */
public record LabelledPhoto(String source, Path file, String label) {
  /** How a reading compares with the label. */
  public enum Outcome {
    RIGHT,
    UNSURE,
    WRONG
  }

  /** Those beside the checkout. */
  public static List<LabelledPhoto> shared() {
    return Shared.rows("dice-photos/labels.tsv").stream()
        .map(
            row ->
                new LabelledPhoto(row.get(3), Shared.path("dice-photos/" + row.get(0)), row.get(1)))
        .toList();
  }

  /** Those of a list with the columns repo, commit, path and faces, kept as FOLDER/repo/path. */
  public static List<LabelledPhoto> listed(Path list, Path folder) throws IOException {
    return Files.readAllLines(list).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .map(row -> new LabelledPhoto(row[0], folder.resolve(row[0]).resolve(row[2]), row[3]))
        .toList();
  }

  public BufferedImage picture() {
    try {
      return Pictures.decode(Files.readAllBytes(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Outcome judge(Reading reading) {
    return reading.sure() ? judge(reading.faces()) : Outcome.UNSURE;
  }

  public Outcome judge(List<Integer> faces) {
    String read =
        faces.isEmpty() ? "-" : faces.stream().sorted().map(String::valueOf).collect(joining(" "));
    return read.equals(label) ? Outcome.RIGHT : Outcome.WRONG;
  }
}
