package nekohato.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Seeded, coverage-guided fuzzing with Jazzer, in a JVM of its own.
 *
 * <p>A target is a public class with {@code public static void fuzzerTestOneInput(byte[])}.
 * Anything that it throws is a finding, and the failure shows the input. {@code ./run-fuzz}
 * searches longer.
 */
public final class Fuzz {
  private static final Pattern NEW_COVERAGE = Pattern.compile("#\\d+\\s+NEW\\s");
  private static final int SHOWN = 6_000;

  /** Detectors for libraries and calls that no parser of ours uses. They only slow the run. */
  private static final String IDLE_DETECTORS =
      Stream.of(
              "ClojureLangHooks",
              "Deserialization",
              "ExpressionLanguageInjection",
              "LdapInjection",
              "NamingContextLookup",
              "ReflectiveCall",
              "RegexRoadblocks",
              "ScriptEngineInjection",
              "SqlInjection",
              "TemplateInjection",
              "UnsafeSanitizer",
              "XPathInjection",
              "XmlParserSsrfGuidance")
          .map(name -> "com.code_intelligence.jazzer.sanitizers." + name)
          .collect(joining(File.pathSeparator));

  private final Class<?> target;
  private final List<byte[]> samples = new ArrayList<>();
  private final List<String> words = new ArrayList<>();
  private int longest = 1024;

  private Fuzz(Class<?> target) {
    this.target = target;
  }

  public static Fuzz of(Class<?> target) {
    return new Fuzz(target);
  }

  /** Good inputs to start from. */
  public Fuzz from(byte[]... inputs) {
    samples.addAll(List.of(inputs));
    return this;
  }

  public Fuzz from(String... inputs) {
    List.of(inputs).forEach(input -> samples.add(input.getBytes(UTF_8)));
    return this;
  }

  /** Words of the format, which the fuzzer splices in whole. */
  public Fuzz words(String... tokens) {
    words.addAll(List.of(tokens));
    return this;
  }

  public Fuzz longest(int bytes) {
    longest = bytes;
    return this;
  }

  /** Fails on a finding, and also if the search was cut short or coverage never guided it. */
  public void run(int runs, Path scratch) {
    long total = runs * Long.getLong("fuzz.times", 1);
    try {
      Path log = scratch.resolve("fuzz.log");
      Process jazzer =
          new ProcessBuilder(command(total, scratch))
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
      int status = await(jazzer);
      String output = new String(Files.readAllBytes(log), UTF_8);
      String end = output.substring(Math.max(0, output.length() - SHOWN));
      assertThat(status).as(end).isZero();
      assertThat(end).contains("Done " + total + " runs");
      assertThat(NEW_COVERAGE.matcher(output).find()).as("new coverage in: " + end).isTrue();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<String> command(long runs, Path scratch) throws IOException {
    Path corpus = Files.createDirectories(scratch.resolve("corpus"));
    for (int index = 0; index < samples.size(); index++) {
      Files.write(corpus.resolve("sample-" + index), samples.get(index));
    }
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Xmx512m",
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + target.getName(),
                "--instrumentation_includes=nekohato.**",
                "--custom_hook_includes=nekohato.**",
                "--disabled_hooks=" + IDLE_DETECTORS,
                "--reproducer_path=" + scratch,
                "-artifact_prefix=" + scratch + "/",
                "-seed=" + Integer.getInteger("fuzz.seed", 1),
                "-runs=" + runs,
                "-max_len=" + longest,
                "-timeout=60",
                "-reload=0",
                corpus.toString()));
    if (!words.isEmpty()) {
      Path dictionary = scratch.resolve("words.dict");
      command.add("-dict=" + Files.write(dictionary, words.stream().map(Fuzz::entry).toList()));
    }
    return command;
  }

  private static String entry(String word) {
    return '"' + HexFormat.of().withPrefix("\\x").formatHex(word.getBytes(UTF_8)) + '"';
  }

  private static int await(Process process) {
    try {
      return process.waitFor();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("Interrupted while fuzzing", e);
    } finally {
      process.destroyForcibly();
    }
  }
}
