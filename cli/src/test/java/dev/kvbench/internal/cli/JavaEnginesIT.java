package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.HeapUse;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Uses the example's in-memory engine from a jar, as its author would. */
@ExtendWith(QuickChildren.class)
class JavaEnginesIT {
  private static final String EXAMPLE = "../examples/src/main/";

  @TempDir static Path built;
  @TempDir Path folder;

  @BeforeAll
  static void buildTheExample() throws IOException {
    String sources = EXAMPLE + "java/com/example/Memory";
    String classes = built.resolve("classes").toString();
    Path lib = Files.createDirectory(built.resolve("lib"));
    tool(
        "javac",
        "-proc:none",
        "-cp",
        System.getProperty("java.class.path"),
        "-d",
        classes,
        sources + "Engine.java",
        sources + "Session.java");
    tool("jar", "-cf", lib + "/memory.jar", "-C", classes, ".", "-C", EXAMPLE + "resources", ".");
    tool("jar", "-cf", built + "/unnamed.jar", "-C", classes, ".");
    tool("jar", "-cf", built + "/hollow.jar", "-C", EXAMPLE + "resources", ".");
    Files.writeString(built.resolve("text.jar"), "no jar");
  }

  @Test
  void anInMemoryEngineIsCheckedAndLabelledAndEachContenderHasItsJvm() throws IOException {
    List<Trial> trials =
        Ran.trials(
                folder,
                "-w read -o 3000 -t 2 -e memory,mvstore --set memory.jvm-heap=96MiB --set mvstore.jvm-options=-XX:+UseG1GC --engine-path",
                built.resolve("lib"))
            .cleanTrials();
    Trial memory =
        trials.stream().filter(each -> each.engine().equals("memory")).findAny().orElseThrow();
    Trial mvstore = trials.get(1 - trials.indexOf(memory));
    assertThat(memory.data()).isNotNull().isEqualTo(mvstore.data());
    assertThat(memory.settings()).containsEntry(Trial.IN_MEMORY, "true");
    assertThat(memory.resources().databaseBytes()).isNull();
    assertThat(folder.resolve("out/report.md")).content().contains("keeps nothing over a close");
    HeapUse heap = memory.phases().get(0).heap();
    assertThat(heap.collector()).contains("PS ");
    assertThat(heap.maxBytes()).isBetween(64L << 20, 96L << 20);
    assertThat(heap.allocatedBytes()).isGreaterThan(3000 * 16);
    assertThat(mvstore.phases().get(0).heap().collector()).contains("G1");
  }

  @Test
  void theContractHoldsItToItsDeclaration() {
    Ran ran =
        Ran.command(
            folder,
            "engines --check memory --only close -d",
            folder,
            "--engine-path",
            built + "/lib/*");
    assertThat(ran.exitCode()).as(ran.out() + ran.err()).isZero();
    assertThat(ran.out()).contains("ok    a close keeps nothing, as declared");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      @/missing.jar                  | there is no
      @/text.jar                     | text.jar is not a jar
      @/unnamed.jar                  | found no engine in
      @/hollow.jar                   | com.example.MemoryEngine not found
      @/lib/memory.jar:@/unnamed.jar | the engine 'memory' is there twice
      """)
  void aBadPathIsRefusedWithItsCause(String path, String cause) {
    Ran ran = Ran.command(folder, "engines --engine-path", path.replace("@", built.toString()));
    assertThat(ran.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(ran.err()).contains("--engine-path: ", cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      jvm-heap=1k              | jvm-heap must be at least
      jvm-options=-XX:+NoSuch  | Unrecognized VM option 'NoSuch'
      jvm-options=-cp mine.jar | add jars with --engine-path
      """)
  void aBadJvmSettingIsRefusedBeforeAnyTrial(String setting, String cause) {
    Ran ran = Ran.trials(folder, "-w read -o 100 -e mvstore --set", "mvstore." + setting);
    assertThat(ran.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(ran.err()).contains(cause);
  }

  private static void tool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }
}
