package flatshade;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noCodeUnits;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import flatshade.engine.BadInput;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The lines of the design that the compiler cannot hold. */
class ArchitectureTest {
  static final JavaClasses CORE =
      new ClassFileImporter()
          .importUrl(BadInput.class.getProtectionDomain().getCodeSource().getLocation());

  private static final DescribedPredicate<JavaClass> VIEWS =
      resideInAnyPackage(
          "flatshade.engine.scene..",
          "..view..",
          "..hud..",
          "flatshade.stackmates.present..",
          "flatshade.check..");
  private static final DescribedPredicate<JavaClass> JVM_ONLY =
      resideInAnyPackage("flatshade.cli..");
  private static final DescribedPredicate<JavaClass> RULES = not(VIEWS).and(not(JVM_ONLY));

  @Test
  void theEngineNamesNoGame() {
    forbid(
        resideInAnyPackage("flatshade.engine.."),
        "flatshade.stackmates..",
        "flatshade.freescape..");
  }

  @Test
  void norDoesOnlinePlayWhichAlsoOpensNoSocket() {
    forbid(
        resideInAnyPackage("flatshade.net.."),
        "flatshade.stackmates..",
        "flatshade.freescape..",
        "java.net..");
  }

  @Test
  void noPackagesFormACircle() {
    slices().matching("(**)").should().beFreeOfCycles().check(CORE);
  }

  @Test
  void norDoTheEnginesFoldersTakenWhole() {
    slices().matching("flatshade.engine.(*)..").should().beFreeOfCycles().check(CORE);
  }

  @Test
  void theGamesDoNotKnowEachOther() {
    forbid(resideInAnyPackage("flatshade.stackmates.."), "flatshade.freescape..");
    forbid(resideInAnyPackage("flatshade.freescape.."), "flatshade.stackmates..");
  }

  @Test
  void rulesKnowNoView() {
    noClasses().that(RULES).should().dependOnClassesThat(VIEWS).check(CORE);
  }

  @Test
  void nothingImportsTheCommandLineOrItsLibraries() {
    forbid(
        not(JVM_ONLY), "flatshade.cli..", "picocli..", "com.google.gson..", "org.eclipse.jetty..");
    forbid(RULES, "org.joml..");
  }

  @Test
  void theCoreKnowsNoBrowser() {
    forbid(resideInAnyPackage("flatshade.."), "org.teavm..");
  }

  @Test
  void rulesCallNothingThatDiffersBetweenRuntimes() {
    noClasses()
        .that(RULES)
        .should()
        .callCodeUnitWhere(
            anyOf(
                "Math.sin",
                "Math.cos",
                "Math.tan",
                "Math.asin",
                "Math.acos",
                "Math.atan",
                "Math.atan2",
                "Math.pow",
                "Math.exp",
                "Math.log",
                "Math.log10",
                "Math.cbrt",
                "Math.hypot",
                "Math.fma",
                "Math.round",
                "Math.rint",
                "Math.random",
                "Double.parseDouble",
                "Double.toString",
                "System.nanoTime",
                "System.currentTimeMillis",
                "System.identityHashCode"))
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(StrictMath.class, java.util.Random.class, Float.class)
        .check(CORE);
    forbid(RULES, "java.time..", "java.util.concurrent..");
  }

  @Test
  void rulesKeepNoCollectionWhoseOrderDependsOnTheRuntime() {
    noClasses()
        .that(RULES)
        .should()
        .callCodeUnitWhere(
            anyOf("HashMap.<init>", "HashSet.<init>", "IdentityHashMap.<init>", "Set.of", "Map.of"))
        .because("LinkedHashMap and LinkedHashSet keep one order everywhere")
        .check(CORE);
  }

  @Test
  void rulesUseNoFloatSinceJavaScriptHasNone() {
    DescribedPredicate<JavaClass> floats =
        describe("float", type -> type.getBaseComponentType().isEquivalentTo(float.class));
    noFields().that().areDeclaredInClassesThat(RULES).should().haveRawType(floats).check(CORE);
    noCodeUnits()
        .that()
        .areDeclaredInClassesThat(RULES)
        .should()
        .haveRawReturnType(floats)
        .orShould()
        .haveRawParameterTypes(DescribedPredicate.anyElementThat(floats))
        .check(CORE);
  }

  @Test
  void browserCodeAvoidsWhatWouldDoubleItsDownload() {
    noClasses()
        .that(not(JVM_ONLY))
        .should()
        .callCodeUnitWhere(
            anyOf(
                "String.format",
                "String.formatted",
                "String.split",
                "String.matches",
                "String.replaceAll",
                "String.replaceFirst"))
        .check(CORE);
    forbid(not(JVM_ONLY), "java.util.regex..", "java.text..");
  }

  @Test
  void twoGamesOnOnePageShareNoState() {
    fields().that().areStatic().should().beFinal().check(CORE);
  }

  private static void forbid(DescribedPredicate<JavaClass> classes, String... packages) {
    noClasses()
        .that(classes)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages)
        .check(CORE);
  }

  private static DescribedPredicate<JavaCall<?>> anyOf(String... methods) {
    Set<String> banned = Set.of(methods);
    return describe(
        "target is one of " + String.join(", ", methods),
        call -> banned.contains(call.getTargetOwner().getSimpleName() + "." + call.getName()));
  }
}
