package nekohato.vision.dice;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Makes the reader's weights from drawn scenes: {@code afresh FOLDER} from nothing, and {@code
 * refine FOLDER} from the weights that ship, after a change to the scenes.
 */
public final class Training {
  private record Course(
      boolean afresh, long seed, int scenes, int pipShowings, int faceShowings, double rate) {}

  private static final Map<String, Course> COURSES =
      Map.of(
          "afresh", new Course(true, 1, 14_000, 1_500_000, 1_000_000, 0.025),
          "refine", new Course(false, 2, 3_200, 200_000, 130_000, 0.004));

  private Training() {}

  public static void main(String[] arguments) throws IOException {
    if (arguments.length != 2 || !COURSES.containsKey(arguments[0])) {
      throw new IllegalArgumentException("Give afresh or refine, and a folder for the weights");
    }
    Course course = COURSES.get(arguments[0]);
    Path folder = Files.createDirectories(Path.of(arguments[1]));
    var random = new Random(course.seed);
    List<Lesson> lessons = Stream.generate(() -> Lesson.draw(random)).limit(course.scenes).toList();

    Network pips = Network.forPips();
    List<Example> spots =
        lessons.stream().flatMap(lesson -> lesson.pipExamples(random).stream()).toList();
    learner(pips, spots, course, random).learn(course.pipShowings, course.rate);
    save(pips, folder);

    Network faces = Network.forFaces();
    List<Example> layouts =
        lessons.stream().flatMap(lesson -> lesson.faceExamples(pips, random).stream()).toList();
    learner(faces, layouts, course, random).learn(course.faceShowings, course.rate);
    save(faces, folder);
  }

  private static Learner learner(
      Network network, List<Example> examples, Course course, Random random) {
    System.out.printf("%s: %d examples%n", network.name(), examples.size());
    var learner = new Learner(course.afresh ? network : network.trained(), examples, random);
    if (course.afresh) {
      learner.startAfresh();
    }
    return learner;
  }

  static void save(Network network, Path folder) throws IOException {
    Path file = folder.resolve(network.fileName());
    try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      for (Layer layer : network.layers()) {
        for (float[] row : layer.weights) {
          for (float weight : row) {
            out.writeFloat(weight);
          }
        }
      }
    }
  }
}
