package dev.kvbench.internal.fit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Script;
import dev.kvbench.internal.generate.ValueMaker;
import dev.kvbench.internal.scenario.Access;
import dev.kvbench.internal.scenario.Compressible;
import dev.kvbench.internal.scenario.KeyFormat;
import dev.kvbench.internal.scenario.KeyPattern;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Request;
import dev.kvbench.internal.suite.Suites;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.Space;
import dev.kvbench.internal.trace.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FitTest {
  @TempDir Path folder;

  private Traits traits = new Traits();
  private final Event event = new Event();
  private final Set<String> held = new HashSet<>();

  private Scenario fitted(double scale) throws IOException {
    Path file = Files.writeString(folder.resolve("my.yaml"), Fit.suite(traits));
    Plan plan =
        Planner.plan(
            Suites.load(file.toString()),
            new Request(List.of(), List.of(), Values.NONE, List.of(), scale, null, null, 1));
    assertThat(plan.notes()).as(Files.readString(file)).isEmpty();
    return plan.scenarios().get(0).scenario();
  }

  private void add(Kind kind, String key, int size) {
    byte[] bytes = key.getBytes(UTF_8);
    event.kind = kind;
    event.key.wrap(bytes, 0, bytes.length);
    event.value.sized(kind == Kind.GET && !held.contains(key) ? Value.ABSENT : size);
    if (kind == Kind.PUT) {
      held.add(key);
    }
    traits.event(event);
  }

  private static String text(Bytes bytes) {
    return new String(bytes.toArray(), UTF_8);
  }

  /** Plays a generated scenario as a trace, so that its parameters are the truth. */
  private void play(String pairs, String mix) {
    Scenario scenario =
        ScenarioBuilder.of(
            "threads=1 " + pairs, new Outline.Step("only", Mix.parse(mix), Values.NONE));
    Generator generator = new Generator(scenario, 7, Integer.MAX_VALUE);
    ValueMaker maker = generator.maker();
    for (long id = 0; scenario.load() != null && id < scenario.data().keys(); id++) {
      Bytes key = generator.keys().key(id);
      Bytes value = maker.value(id, 0);
      held.add(text(key));
      traits.row(0, key, new Value().wrap(value.array(), value.offset(), value.length()));
    }
    Script script = generator.script(1, 0);
    for (long left = script.share().operations(); left > 0; left--) {
      Operation operation = script.next();
      if (operation.reads()) {
        add(Kind.GET, text(script.key()), 100);
      }
      if (operation.writes()) {
        add(Kind.PUT, text(script.key()), 100);
      }
    }
  }

  @Test
  void findsTheSkewThePlaceOfHotKeysTheMissesAndTheCompressibility() throws IOException {
    play(
        "keys=20k operations=100k pattern=zipfian zipf-exponent=0.9 hot-run=16 values=30%",
        "get=60,get-missing=10,put=20,insert=10");
    Scenario scenario = fitted(1);
    Phase phase = scenario.stage(1);
    assertThat(scenario.data().keys()).isEqualTo(20_000);
    assertThat(scenario.data().keyFormat()).isEqualTo(KeyFormat.DECIMAL);
    assertThat(((Compressible) scenario.data().values()).share()).isCloseTo(0.3, within(0.06));
    assertThat(phase.access().zipfExponent()).isCloseTo(0.9, within(0.03));
    assertThat(phase.access().hotRun()).isBetween(6L, 32L);
    assertThat(phase.mix().share(Operation.GET_MISSING)).isCloseTo(0.1, within(0.01));
    assertThat(phase.mix().share(Operation.INSERT)).isCloseTo(0.1, within(0.01));
    assertThat(phase.mix().share(Operation.PUT)).isCloseTo(0.2, within(0.01));

    Scenario grown = fitted(1000);
    assertThat(grown.data().keys()).isEqualTo(20_000_000);
    assertThat(grown.stage(1).extent().operations()).isCloseTo(100_000_000L, withinPercentage(1));
  }

  @Test
  void aSampleOfManyKeysServesAsWell() throws IOException {
    play("keys=200k operations=200k pattern=zipfian zipf-exponent=1.1 value-size=8", "get");
    Access access = fitted(1).stage(1).access();
    assertThat(access.zipfExponent()).isCloseTo(1.1, within(0.05));
    assertThat(access.hotRun()).isEqualTo(1);
  }

  @Test
  void countersInAnEmptyStoreBringTheirOwnMissesAndInserts() throws IOException {
    play(
        "load=false keys=20k operations=50k pattern=zipfian zipf-exponent=0.8",
        "read-modify-write");
    Scenario scenario = fitted(1);
    assertThat(scenario.load()).isNull();
    assertThat(scenario.data().keys()).isCloseTo(20_000, withinPercentage(30));
    assertThat(scenario.stage(1).access().zipfExponent()).isCloseTo(0.8, within(0.06));
    assertThat(scenario.stage(1).mix().share(Operation.READ_MODIFY_WRITE)).isGreaterThan(0.9);
  }

  @Test
  void readsThatFollowInsertsAreLatest() throws IOException {
    play("keys=1k operations=50k pattern=latest zipf-exponent=1.2", "get=80,insert=20");
    Access access = fitted(1).stage(1).access();
    assertThat(access.pattern()).isEqualTo(KeyPattern.LATEST);
    assertThat(access.zipfExponent()).isCloseTo(1.2, within(0.1));
  }

  @Test
  void aFlatHotSetIsAHotspot() throws IOException {
    play("keys=20k operations=50k pattern=hotspot hot-keys=0.05 hot-operations=0.9", "get");
    Access access = fitted(1).stage(1).access();
    assertThat(access.pattern()).isEqualTo(KeyPattern.HOTSPOT);
    assertThat(access.hotKeys()).isCloseTo(0.05, withinPercentage(15));
    assertThat(access.hotOperations()).isEqualTo(0.9);
  }

  @Test
  void aBulkLoadIsAPhaseAndTheSuiteHoldsNothingOfTheUser() throws IOException {
    traits.space(new Space(0, "secret-store", "secret-family"));
    traits.note("the secret store was closed");
    for (int key = 0; key < 10_000; key++) {
      event.joined = key % 50 != 49;
      add(Kind.PUT, "secret-%08d".formatted(key), key % 10 == 0 ? 4000 : 8);
    }
    SplittableRandom random = new SplittableRandom(1);
    event.backward = true;
    for (int scan = 0; scan < 10_000; scan++) {
      event.rows = 10 + random.nextInt(21);
      add(Kind.WALK, "secret-%08d".formatted(random.nextInt(10_000)), 0);
    }
    assertThat(Fit.suite(traits)).doesNotContain("secret").contains("90% 8 + 10% 4000");
    Scenario scenario = fitted(1);
    assertThat(scenario.load()).isNull();
    assertThat(scenario.stage(1).access().pattern()).isEqualTo(KeyPattern.SEQ);
    assertThat(scenario.stage(1).batchSize()).isEqualTo(50);
    assertThat(scenario.stage(2).mix().share(Operation.REVERSE_RANGE)).isGreaterThan(0.99);
    assertThat(scenario.stage(2).rangeSize().mean()).isCloseTo(20, within(1.0));
  }

  @Test
  void anyTraceGivesASuiteThatRunsWithoutAWarning() throws IOException {
    for (int seed = 0; seed < Integer.getInteger("seeds", 20); seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      traits = new Traits();
      held.clear();
      if (random.nextBoolean()) {
        traits.lacksRows();
      }
      int keys = 1 << random.nextInt(14);
      for (int part = random.nextInt(3); part >= 0; part--) {
        int[] kinds = random.ints(1 + random.nextInt(3), 0, Kind.values().length).toArray();
        for (int left = 1 << random.nextInt(12); left > 0; left--) {
          event.thread = random.nextInt(2);
          event.rows = random.nextInt(5) - 1;
          event.backward = random.nextInt(9) == 0;
          event.joined = kinds.length == 1 && kinds[0] != Kind.WALK.ordinal() && left % 3 != 1;
          Kind kind = Kind.values()[kinds[random.nextInt(kinds.length)]];
          add(
              kind,
              Integer.toString(random.nextInt(keys)),
              random.nextInt(1 << random.nextInt(12)));
        }
      }
      assertThat(fitted(1).phases()).isNotEmpty();
    }
  }

  @Test
  void aTraceWithoutOperationsIsRefused() {
    assertThatThrownBy(() -> Fit.suite(traits)).hasMessageContaining("nothing to fit");
  }
}
