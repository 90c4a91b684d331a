package dev.kvbench.internal.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.KeyFormat;
import dev.kvbench.internal.scenario.KeyPattern;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.Sizes;
import dev.kvbench.internal.scenario.ValueKind;
import dev.kvbench.internal.scenario.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SuiteFileTest {
  private static final String CLEAN =
      """
      repeats: 2
      engines: [a=rocksdb, b=rocksdb]
      set:
        a: {compression: zstd}
      defaults:
        operations: 10000000
      scenarios:
        - name: first
          workload: mixed
          threads: [1, 2]
          value-size: 4096
        - name: second
          phases:
            - mix: put
            - {mix: {get: 3, delete: 1}, operations: 50}
      """;

  @TempDir Path folder;

  private Plan plan(String name, String text, Values overrides) throws IOException {
    Path file = Files.writeString(folder.resolve(name), text);
    return Planner.plan(
        Suites.load(file.toString()),
        new Request(List.of(), List.of(), overrides, List.of(), 1, null, null, 1));
  }

  private Plan plan(String text) throws IOException {
    return plan("suite.yaml", text, Values.NONE);
  }

  @Test
  void expandsSweepsAndLaysValuesOverDefaults() throws IOException {
    Plan plan = plan(CLEAN);
    assertThat(plan.scenarios())
        .extracting(PlannedScenario::name)
        .containsExactly("first/threads=1", "first/threads=2", "second");
    assertThat(plan.scenarios().get(2).scenario().phases())
        .extracting(phase -> phase.extent().operations())
        .containsExactly(10_000_000L, 50L);
    assertThat(plan.scenarios().get(0).storeOf(plan.contenders().get(0)).required())
        .containsExactly("compression");
    assertThat(plan.baseline()).isEqualTo("b");
  }

  @Test
  void aFlagOverridesScenariosPhasesAndTheSuitesSettings() throws IOException {
    Plan plan =
        plan(
            "suite.yaml",
            CLEAN,
            Values.NONE
                .with(Parameter.THREADS, "5")
                .with(Parameter.OPERATIONS, "7")
                .with(Parameter.COMPRESSION, "none"));
    assertThat(plan.scenarios())
        .hasSize(2)
        .flatExtracting(each -> each.scenario().phases())
        .allMatch(phase -> phase.threads() == 5 && phase.extent().operations() == 7);
    assertThat(plan.scenarios().get(0).storeOf(plan.contenders().get(0)).settings())
        .containsEntry("compression", "none");
  }

  static Stream<String> asPeopleSaveIt() {
    return Stream.of(
        "\uFEFF" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(": ", ":\t ").replace("\n", " \t\n"),
        CLEAN
            .replace("workload: mixed", "Workload: MIXED")
            .replace("value-size", "valueSize")
            .replace("zstd", "Zstd"),
        CLEAN.replace("10000000", "10M").replace("4096", "4KiB"),
        CLEAN.replace("10000000", "10,000,000"),
        CLEAN.replace("[1, 2]", "1,2"));
  }

  @ParameterizedTest
  @MethodSource("asPeopleSaveIt")
  void readsLikeTheCleanFile(String text) throws IOException {
    assertThat(plan(text).fingerprint()).isEqualTo(plan(CLEAN).fingerprint());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "workload: mixed|workload: mixd|:9: unknown workload 'mixd'; did you mean 'mixed'?",
        "threads:|thraeds:|:10: unknown key 'thraeds'; did you mean 'threads'?",
        "get: 3|gte: 3|:15: unknown operation 'gte'; did you mean 'get'?",
        "b=rocksdb|b=roksdb|:2: unknown engine 'roksdb'; did you mean 'rocksdb'?",
        "zstd|zst|:4: unknown compression 'zst'; did you mean 'zstd'?",
        "[1, 2]|[1, 0]|:10: threads must be at least 1",
        "[1, 2]|[1, 2|:11: not valid YAML",
        "value-size: 4096|threads: 3|:11: 'threads' is given twice",
        "4096|1,000..2,000|:11: value-size '1,000..2,000' is ambiguous",
        "value-size: 4096|keys: 0|:11: keys must be at least 1",
        "value-size: 4096|read-ratio: 0,5|:11: read-ratio '0,5' is ambiguous",
        "value-size: 4096|key-size: 3|:8: key-size 3 is too small for 10000000 decimal keys; use at least 7",
      })
  void anErrorGivesFileLineAndNearestName(String clean, String broken, String expected) {
    assertThatThrownBy(() -> plan(CLEAN.replace(clean, broken.replace("\\n", "\n"))))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("suite.yaml" + expected);
  }

  @Test
  void refusesReadsOverZeroKeys() {
    assertThatThrownBy(() -> plan("scenarios: [{workload: read, load: false}]"))
        .hasMessageContaining("zero keys");
  }

  @Test
  void refusesPastItsLimits() {
    String many = IntStream.rangeClosed(1, 40).boxed().toList().toString();
    assertThatThrownBy(() -> plan(CLEAN + "#".repeat(1 << 20)))
        .hasMessageContaining("limit of 1 MiB");
    assertThatThrownBy(() -> plan("scenarios: " + "[".repeat(50_000)))
        .hasMessageContaining("limit");
    assertThatThrownBy(
            () ->
                plan(
                    "scenarios: [{workload: write, threads: "
                        + many
                        + ", batch-size: "
                        + many
                        + "}]"))
        .hasMessageContaining("limit of 1000 scenarios");
  }

  @Test
  void aYcsbFileKeepsItsMeaning() throws IOException {
    String text =
        "\uFEFF# Kommentar \u00fc\r\nrecordcount = 5,000\r\nOperationCount=10k\t\r\nworkload=com.yahoo.ycsb.workloads.CoreWorkload\r\n"
            + "readproportion=0\r\nscanproportion=3\r\nupdateproportion=0\r\ninsertproportion=1\r\nrequestdistribution=Zipfian\r\nmaxscanlength=9\r\nfieldlenght=3\r\n";
    Plan plan = plan("workloadx", text, Values.NONE);
    Scenario scenario = plan.scenarios().get(0).scenario();
    assertThat(scenario.data())
        .isEqualTo(
            new Dataset(
                5000, KeyFormat.YCSB, Sizes.of(5), null, Sizes.of(1000), ValueKind.TEXT, 1));
    assertThat(scenario.stage(1).mix().share(Operation.RANGE)).isEqualTo(0.75);
    assertThat(scenario.stage(1).rangeSize()).isEqualTo(new Sizes(1, 9, false));
    assertThat(scenario.stage(1).access().pattern()).isEqualTo(KeyPattern.YCSB_ZIPFIAN);
    assertThat(scenario.stage(1).extent().operations()).isEqualTo(10_000);
    assertThat(plan.suite().notes())
        .singleElement()
        .asString()
        .contains("workloadx:11", "'fieldlenght' is ignored", "'fieldlength'");
    Scenario shrunk =
        plan(
                "workloadx",
                text,
                Values.NONE.with(Parameter.KEYS, "7").with(Parameter.OPERATIONS, "8"))
            .scenarios()
            .get(0)
            .scenario();
    assertThat(List.of(shrunk.data().keys(), shrunk.stage(1).extent().operations()))
        .containsExactly(7L, 8L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "operationcount=5|zero keys",
        "recordcount=5|would never end",
        "workload=site.ycsb.workloads.TimeSeriesWorkload|w:1: only YCSB",
        "recordcount=ten|w:1: recordcount must be a count",
        "hello|neither a YAML suite"
      })
  void aYcsbFileThatCannotRunSaysWhy(String text, String reason) {
    assertThatThrownBy(() -> plan("w", text, Values.NONE))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void goYcsbsNameOfTheCoreWorkloadRunsAndItsUpdatesAreSaidToDiffer() throws IOException {
    String text = "workload=core\nrecordcount=100\noperationcount=100\n";
    assertThat(plan("w", text, Values.NONE).notes())
        .singleElement()
        .asString()
        .contains("writeallfields=false, YCSB's default, is not honoured");
    for (String harmless : List.of("writeallfields=true", "fieldcount=1", "updateproportion=0")) {
      assertThat(plan("w", text + harmless, Values.NONE).notes()).isEmpty();
    }
  }

  @Test
  void aPropertyThatIsNowhereNearGetsNoSuggestion() throws IOException {
    String text =
        "recordcount=1\noperationcount=1\nupdateproportion=0\ntable=t\nmeasurementtype=histogram";
    assertThat(plan("w", text, Values.NONE).notes())
        .satisfiesExactly(
            note -> assertThat(note).endsWith("w:4: the property 'table' is ignored"),
            note -> assertThat(note).endsWith("w:5: the property 'measurementtype' is ignored"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "multi-get, read-batch: 7|readBatch=7|batchSize",
        "reverse-range, range-size: 7|rangeSize=7, cursor=reuse|readBatch",
        "delete-range, range-size: 7|rangeSize=7|batchSize",
        "prefix, range-size: 7, prefix-rows: 3|prefixKeys=10, prefixOrder=ascending, prefixRows=3|rangeSize",
        "transfer|mix=transfer:1|batchSize"
      })
  void resultsRecordTheParametersThatApply(String workload, String shown, String absent)
      throws IOException {
    Plan plan = plan("scenarios: [{workload: " + workload + "}]");
    assertThat(plan.scenarios().get(0).parameters().values().toString())
        .contains(shown)
        .doesNotContain(absent);
    assertThat(plan.notes()).isEmpty();
  }
}
