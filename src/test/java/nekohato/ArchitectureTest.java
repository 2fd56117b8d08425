package nekohato;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nekohato.game.Game;
import nekohato.game.Rules;
import nekohato.record.Games;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final Map<String, String> MAY_USE =
      Map.ofEntries(
          Map.entry("game", ""),
          Map.entry("text", "game"),
          Map.entry("settings", "game"),
          Map.entry("neko", "game"),
          Map.entry("doves", "game"),
          Map.entry("analysis", "game doves"),
          Map.entry("record", "game neko doves"),
          Map.entry("tournament", "game"),
          Map.entry("work", "game"),
          Map.entry("store", "game text"),
          Map.entry("vision", "game settings work"),
          Map.entry("dice", "game settings work vision"),
          Map.entry("host", "game text settings store"),
          Map.entry("people", "game store"),
          Map.entry("table", "game text neko doves record work store vision dice people"),
          Map.entry("follow", "game text record work store vision table"),
          Map.entry("event", "game text record tournament work store people table"),
          Map.entry(
              "web",
              "game text settings neko doves analysis record tournament work store vision dice host people table follow event"),
          Map.entry(
              "cli",
              "game text settings neko doves analysis record tournament work store vision dice host people table follow event web"));

  private static final String GAMES = Games.all().stream().map(Rules::name).collect(joining("|"));

  private static final String[] RULES =
      Stream.of(("game|" + GAMES).split("\\|"))
          .map(name -> "nekohato." + name + "..")
          .toArray(String[]::new);

  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .importUrl(Game.class.getProtectionDomain().getCodeSource().getLocation())
          .that(DescribedPredicate.describe("are in src/main", ArchitectureTest::isSource));

  @Test
  void importsPointOneWay() {
    assertThat(SOURCE).isNotEmpty();
    for (JavaClass origin : SOURCE) {
      Set<String> allowed = Set.of((part(origin) + " " + MAY_USE.get(part(origin))).split(" "));
      assertThat(origin.getDirectDependenciesFromSelf())
          .filteredOn(use -> use.getTargetClass().getPackageName().startsWith("nekohato."))
          .allMatch(use -> allowed.contains(part(use.getTargetClass())), "one of " + allowed);
    }
  }

  /** The solver is one game's own, with its routes and commands. */
  @Test
  void onlyTheRegistryAndTheSolverKnowAGame() throws IOException {
    Pattern allowed =
        Pattern.compile(
            ".*/nekohato/(%s|analysis|web/analysis|record/Games|cli/Doves\\w+|cli/Main)\\b.*"
                .formatted(GAMES));
    Pattern named = Pattern.compile("nekohato\\.(%1$s)\\b|\"(%1$s)[\".]".formatted(GAMES));
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (!allowed.matcher(file.toString()).matches()) {
          assertThat(named.matcher(Files.readString(file)).results()).as("%s", file).isEmpty();
        }
      }
    }
  }

  @Test
  void theRulesUseTheJdksPurePartsAlone() {
    classes()
        .that()
        .resideInAnyPackage(RULES)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "",
            "nekohato..",
            "org.jspecify..",
            "java.lang..",
            "java.text",
            "java.util",
            "java.util.function",
            "java.util.regex",
            "java.util.stream")
        .check(SOURCE);
    noClasses()
        .that()
        .resideInAnyPackage(RULES)
        .should()
        .dependOnClassesThat()
        .haveNameMatching("java\\..*\\.(\\w*Random|Date|Calendar|UUID|Thread|Runtime)")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(Math.class, "random")
        .check(SOURCE);
  }

  @Test
  void everyPackageStatesItsNullness() {
    assertThat(SOURCE.stream().map(JavaClass::getPackage).distinct())
        .allMatch(found -> found.isAnnotatedWith(NullMarked.class));
  }

  private static boolean isSource(JavaClass type) {
    return Files.exists(
        Path.of(
            "src/main/java", type.getName().replaceAll("\\$.*", "").replace('.', '/') + ".java"));
  }

  private static String part(JavaClass type) {
    return type.getPackageName().split("\\.", -1)[1];
  }
}
