package dev.kvbench.internal.suite;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.ValueKind;
import dev.kvbench.internal.scenario.ValueSample;
import dev.kvbench.internal.scenario.Values;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesFromTest {
  private static final String CLEAN = "one\ncaf\u00e9\nthe third\n";
  private static final String FROM_FILE = "values-from: 'a,b.txt'";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private Plan plan(String place, String defaults, Values flags) throws IOException {
    Path suite =
        write(place + "/s.yaml", "defaults: {" + defaults + "}\nscenarios: [{workload: write}]");
    return Planner.plan(
        Suites.load(suite.toString()),
        new Request(List.of("rocksdb"), List.of(), flags, List.of(), 1, null, null, 1));
  }

  private Plan planOf(String place, String sample) throws IOException {
    write(place + "/a,b.txt", sample);
    return plan(place, FROM_FILE, Values.NONE);
  }

  private void assertRefused(Path path, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ValueSample.read(path.toString()))
        .withMessageContainingAll("values-from " + path, cause);
  }

  @Test
  void resultsNameTheSampleButNotItsPlaceOrItsValues() throws IOException {
    Plan plan = planOf("x", CLEAN);
    assertThat(plan.notes()).isEmpty();
    assertThat(plan.scenarios().get(0).parameters().values().toString())
        .contains("valueSize=3..9, valuesFrom=a,b.txt, valueCount=3, meanValueSize=5.7")
        .doesNotContain("third", folder.toString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "one\r\ncaf\u00e9\r\nthe third\r\n",
        "one\rcaf\u00e9\rthe third",
        "\uFEFFone\ncaf\u00e9\nthe third",
        "\uFEFF\n\none\n \t\ncaf\u00e9\nthe third\n\n"
      })
  void aFileAsPeopleSaveItGivesTheSamePlanFromAnyPlace(String text) throws IOException {
    assertThat(planOf("x", text).fingerprint()).isEqualTo(planOf("y", CLEAN).fingerprint());
  }

  @Test
  void otherValuesOfTheSameSizesGiveAnotherPlan() throws IOException {
    assertThat(planOf("x", CLEAN.replace("one", "two")).fingerprint())
        .isNotEqualTo(planOf("x", CLEAN).fingerprint());
  }

  @Test
  void aFoldersFilesAreTakenWholeAndHiddenOnesLeftOut() throws IOException {
    write("v/b/inner", "\0\r\n");
    write("v/a", "two\nlines\n");
    write("v/empty", "");
    write("v/.DS_Store", "hidden");
    write("v/.git/HEAD", "hidden");
    ValueSample sample = ValueSample.read(folder.resolve("v").toString());
    assertThat(sample.count()).isEqualTo(2);
    assertThat(sample.values().get(0)).asString(UTF_8).isEqualTo("two\nlines\n");
    assertThat(sample.values().get(1)).containsExactly(0, '\r', '\n');
  }

  @Test
  void whatCannotBeUsedIsRefusedByName() throws IOException {
    assertRefused(folder.resolve("absent"), "no such file");
    assertRefused(folder, "no values");
    assertRefused(write("blank", "\n \r\n"), "no values");
    assertRefused(Files.writeString(folder.resolve("wide"), CLEAN, UTF_16), "not UTF-8");
    assertRefused(write("pretty", "[\n  {\"a\": 1}\n]\n"), "spread over lines");
    assertRefused(write("many", "1\n".repeat(1_000_001)), "limit of 1000000 values");
    try (RandomAccessFile file = new RandomAccessFile(folder.resolve("large").toFile(), "rw")) {
      file.setLength((64 << 20) + 1);
    }
    assertRefused(folder.resolve("large"), "limit of 64 MiB");
    assertRefused(folder, "limit of 64 MiB");
  }

  @Test
  void aSampleReplacesGeneratedValuesBelowItAndClashesWithThoseBesideIt() throws IOException {
    Values flag = Values.NONE.with(Parameter.VALUES_FROM, write("x/a,b.txt", CLEAN).toString());
    Plan replaced = plan("x", "values: json, value-size: [50, 60]", flag);
    assertThat(replaced.scenarios()).hasSize(1);
    assertThat(replaced.scenarios().get(0).scenario().data().valueSize()).hasToString("3..9");
    Plan generated = plan("x", FROM_FILE, Values.NONE.with(Parameter.VALUES, "text"));
    assertThat(generated.scenarios().get(0).scenario().data().values()).isEqualTo(ValueKind.TEXT);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> plan("x", "", flag.with(Parameter.VALUES, "text")))
        .withMessageContaining("cannot be combined with values;");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> plan("x", FROM_FILE, Values.NONE.with(Parameter.VALUE_SIZE, "9")))
        .withMessageContaining("cannot be combined with value-size");
  }

  @Test
  void anotherProcessGetsTheSameValuesOrRefuses() throws IOException, ClassNotFoundException {
    ValueSample sample = ValueSample.read(write("v", CLEAN).toString());
    assertThat(sent(sample).values().get(2)).asString(UTF_8).isEqualTo("the third");
    write("v", CLEAN.replace("e\nc", "\nec"));
    assertThatIllegalArgumentException()
        .isThrownBy(sent(sample)::values)
        .withMessageContaining("has changed");
  }

  private static ValueSample sent(ValueSample sample) throws IOException, ClassNotFoundException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(sample);
    }
    return (ValueSample)
        new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
  }
}
