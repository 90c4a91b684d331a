package dev.kvbench.internal.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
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
  void reportsAreAFunctionOfResults() {
    noClasses()
        .that()
        .resideInAPackage("dev.kvbench.internal.report..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "dev.kvbench.internal.run",
            "dev.kvbench.internal.trial",
            "dev.kvbench.internal.loop",
            "dev.kvbench.internal.suite",
            "dev.kvbench.internal.machine")
        .check(CODE);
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
        .resideInAnyPackage("dev.kvbench.api", "dev.kvbench.api.spi", "..internal..")
        .check(CODE);
  }
}
