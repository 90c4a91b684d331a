package dev.kvbench.internal.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.codeUnits;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchCondition;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Engines;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Snapshot;
import dev.kvbench.api.Transaction;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.kvbench");

  @Test
  void theApiNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("dev.kvbench.api..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("dev.kvbench.api..", "java..", "org.jspecify..")
        .check(CODE);
  }

  @Test
  void enginesAndTheHarnessMeetOnlyInTheApi() {
    noClasses()
        .that()
        .resideInAPackage("dev.kvbench.engine..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.kvbench.internal..")
        .check(CODE);
    noClasses()
        .that()
        .resideInAPackage("dev.kvbench.internal..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.kvbench.engine..", "org.rocksdb..", "org.lmdbjava..")
        .check(CODE);
  }

  @Test
  void resultsAndReportsNeedNothingElseOfTheHarness() {
    dependOnlyOn(List.of("result"), List.of());
    dependOnlyOn(List.of("report"), List.of("result"));
  }

  @Test
  void whatIsToBeDoneKnowsNothingOfDoingIt() {
    dependOnlyOn(
        List.of(
            "scenario",
            "source",
            "generate",
            "check",
            "synthetic",
            "formats",
            "describe",
            "replay",
            "describe",
            "fit",
            "origin",
            "store",
            "suite"),
        List.of("result", "trace"));
  }

  @Test
  void theLoopKnowsNoGeneratorAndNoChecker() {
    dependOnlyOn(List.of("source"), List.of("scenario", "result"));
    dependOnlyOn(List.of("loop", "operation", "meter"), List.of("source", "scenario", "result"));
  }

  @Test
  void theLoopReadsOnlyItsOwnClock() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(List.of("loop", "operation", "check", "synthetic")))
        .should()
        .callMethod(System.class, "nanoTime")
        .check(CODE);
  }

  @Test
  void launchesAndSchedulesKnowNoTrial() {
    dependOnlyOn(List.of("schedule"), List.of("result", "suite", "scenario", "store"));
    dependOnlyOn(List.of("launch"), List.of("machine", "process", "result", "store"));
  }

  @Test
  void theApisPartsDependOneWay() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.kvbench.api.spi", "dev.kvbench.api.internal")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(
            KvStore.class, Engines.class, Cursor.class, Snapshot.class, Transaction.class)
        .check(CODE);
  }

  @Test
  void theApiShowsNoInternalType() {
    codeUnits()
        .that()
        .arePublic()
        .and()
        .areDeclaredInClassesThat()
        .arePublic()
        .and()
        .areDeclaredInClassesThat()
        .resideInAnyPackage(
            "dev.kvbench.api", "dev.kvbench.api.spi", "dev.kvbench.bench", "dev.kvbench.jmh")
        .should(
            ArchCondition.from(
                DescribedPredicate.describe(
                    "name no internal type",
                    (JavaCodeUnit unit) ->
                        unit.getAllInvolvedRawTypes().stream()
                            .noneMatch(type -> type.getPackageName().contains(".internal")))))
        .check(CODE);
  }

  /** Holds some of the harness's packages to each other and to some more. */
  private static void dependOnlyOn(List<String> own, List<String> more) {
    String[] allowed = packages(Stream.concat(own.stream(), more.stream()).toList());
    noClasses()
        .that()
        .resideInAnyPackage(packages(own))
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.kvbench.internal..").and(resideOutsideOfPackages(allowed)))
        .check(CODE);
  }

  private static String[] packages(List<String> names) {
    return names.stream().map(name -> "dev.kvbench.internal." + name + "..").toArray(String[]::new);
  }

  @Test
  void theHarnessHasNoCycles() {
    slices().matching("dev.kvbench.internal.(*)..").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void onlyTheApiIsForUsers() {
    classes()
        .that()
        .arePublic()
        .should()
        .resideInAnyPackage(
            "dev.kvbench.api",
            "dev.kvbench.api.spi",
            "dev.kvbench.bench",
            "dev.kvbench.jmh",
            "..internal..")
        .check(CODE);
  }
}
