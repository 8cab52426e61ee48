package flatshade;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaMethod;
import flatshade.engine.state.Cache;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Position;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The lines within Stackmates that the compiler cannot hold. */
class StackmatesArchitectureTest {
  private static final String ROOT = "flatshade.stackmates";

  /** Each may use only those before it. The root package comes after them all. */
  private static final List<String> LAYERS =
      List.of(
          "pad",
          "content",
          "arena",
          "events",
          "state",
          "match",
          "rules",
          "modes",
          "missions",
          "ai",
          "present",
          "career");

  private static final List<String> RULES =
      List.of("bodies", "scripts", "movement", "combat", "building", "seats");

  /** These move only a stand-in of their own. {@code ChaosTest} holds them to that. */
  private static final Set<String> REHEARSALS = Set.of("Throwing.landing");

  @Test
  void aLayerUsesOnlyThoseBelowIt() {
    assertInOrder(ROOT, LAYERS, "check", "online", "edit");
  }

  @Test
  void aFolderOfRulesUsesOnlyThoseBelowItAndNeverTheWholeMatch() {
    assertInOrder(ROOT + ".rules", RULES);
  }

  @Test
  void botsKnowNoModeAndNothingShownKnowsABot() {
    forbid("ai", "modes", "missions");
    forbid("present", "ai");
  }

  @Test
  void onlyTheRulesSetAFieldOfTheState() {
    Stream<JavaAccess<?>> writes =
        classes()
            .filter(type -> !isIn(type, "state", "rules"))
            .<JavaAccess<?>>flatMap(type -> type.getAccessesFromSelf().stream())
            .filter(StackmatesArchitectureTest::writesState);
    assertThat(writes.map(JavaAccess::getDescription)).isEmpty();
  }

  @Test
  void nothingThatShowsOrPlaysAMatchCallsWhatChangesIt() {
    Set<JavaCodeUnit> writers = writers();
    assertThat(writers).extracting(JavaCodeUnit::getName).contains("tick", "addUnit", "hurt");
    Stream<JavaAccess<?>> calls =
        writers.stream()
            .<JavaAccess<?>>flatMap(writer -> writer.getAccessesToSelf().stream())
            .filter(call -> isIn(call.getOriginOwner(), "present", "ai", "match"));
    assertThat(calls.map(JavaAccess::getDescription)).isEmpty();
  }

  @Test
  void whatIsShownHasNeitherTheRefereeNorTheDiceOfTheMatch() {
    noClasses()
        .that()
        .resideInAPackage(ROOT + ".present..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Referee.class)
        .check(ArchitectureTest.CORE);
    assertThat(ArchitectureTest.CORE.get(MatchState.class).getField("rng").getAccessesToSelf())
        .isNotEmpty()
        .noneMatch(use -> isIn(use.getOriginOwner(), "present"));
  }

  /** The methods of the state and the rules that set a field of the state, however indirectly. */
  private static Set<JavaCodeUnit> writers() {
    Deque<JavaCodeUnit> waiting = new ArrayDeque<>();
    classes()
        .flatMap(type -> type.getMethods().stream())
        .filter(
            method ->
                method.getAccessesFromSelf().stream()
                    .anyMatch(StackmatesArchitectureTest::writesState))
        .forEach(waiting::add);
    Set<JavaCodeUnit> writers = new HashSet<>();
    while (!waiting.isEmpty()) {
      if (waiting.pop() instanceof JavaMethod method
          && isIn(method.getOwner(), "state", "rules")
          && !isRestoring(method)
          && !REHEARSALS.contains(method.getOwner().getSimpleName() + "." + method.getName())
          && writers.add(method)) {
        method.getAccessesToSelf().forEach(call -> waiting.add(call.getOrigin()));
      }
    }
    return writers;
  }

  private static boolean isRestoring(JavaMethod method) {
    return method.getName().startsWith("sync") || method.getOwner().getName().endsWith("Ledger");
  }

  /** State is what has a {@code sync}, so a bot may still move a {@code Position} of its own. */
  private static boolean writesState(JavaAccess<?> access) {
    JavaClass owner = access.getTargetOwner();
    return (sets(access) || setsPosition(access))
        && Stream.concat(Stream.of(owner), owner.getAllRawSuperclasses().stream())
            .filter(type -> isIn(type, "state"))
            .flatMap(type -> type.getMethods().stream())
            .anyMatch(method -> method.getName().equals("sync"));
  }

  private static boolean sets(JavaAccess<?> access) {
    return access instanceof JavaFieldAccess field
        && field.getAccessType() == JavaFieldAccess.AccessType.SET
        && !field.getTarget().isAnnotatedWith(Cache.class);
  }

  private static boolean setsPosition(JavaAccess<?> access) {
    return access.getTarget().resolveMember().orElse(null) instanceof JavaMethod method
        && method.getOwner().isEquivalentTo(Position.class)
        && method.getFieldAccesses().stream().anyMatch(StackmatesArchitectureTest::sets);
  }

  private static void assertInOrder(String parent, List<String> folders, String... apart) {
    assertThat(
            classes().map(JavaClass::getPackageName).filter(name -> name.startsWith(parent + ".")))
        .as("packages that have no place in the order")
        .allMatch(
            name ->
                Stream.concat(folders.stream(), Stream.of(apart))
                    .anyMatch(folder -> (name + ".").startsWith(parent + "." + folder + ".")));
    for (int i = 0; i < folders.size(); i++) {
      Stream<String> above = folders.stream().skip(i + 1).map(each -> parent + "." + each + "..");
      noClasses()
          .that()
          .resideInAPackage(parent + "." + folders.get(i) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(Stream.concat(above, Stream.of(parent)).toArray(String[]::new))
          .check(ArchitectureTest.CORE);
    }
  }

  private static void forbid(String from, String... others) {
    noClasses()
        .that()
        .resideInAPackage(ROOT + "." + from + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            Stream.of(others).map(each -> ROOT + "." + each + "..").toArray(String[]::new))
        .check(ArchitectureTest.CORE);
  }

  private static Stream<JavaClass> classes() {
    return ArchitectureTest.CORE.stream().filter(type -> type.getName().startsWith(ROOT));
  }

  private static boolean isIn(JavaClass type, String... layers) {
    return Stream.of(layers).anyMatch(layer -> type.getName().startsWith(ROOT + "." + layer + "."));
  }
}
