package dev.kvbench.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.kvbench.api.Durability;
import dev.kvbench.internal.report.compare.Gated;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BenchmarkTest {
  private static final Scenario READ = Scenario.of(Workload.READ);

  @Test
  void scenariosInCodeArePlannedWithTheirSweeps() {
    Scenario typed =
        READ.pattern(KeyPattern.ZIPFIAN)
            .keys(10)
            .keySize(20)
            .valueSize(30)
            .threads(1, 2)
            .duration(Duration.ofSeconds(1));
    Scenario mix =
        Scenario.mix("get=8,put=1").named("mine").batchSize(5).durability(Durability.FSYNC);

    Plan plan = Benchmark.of(typed, mix, READ).engines("a=lmdb", "null").baseline("a").plan();

    assertThat(plan.scenarios())
        .containsExactly("read-zipfian/threads=1", "read-zipfian/threads=2", "mine", "read-random");
    assertThat(plan.contenders())
        .containsExactly(Map.entry("a", "lmdb"), Map.entry("null", "null"));
    assertThat(plan.baseline()).isEqualTo("a");
    assertThat(plan.warnings()).isEmpty();
  }

  @Test
  void aParameterWithoutEffectIsNotIgnoredInSilence() {
    assertThat(Benchmark.of(READ.batchSize(10)).engines("lmdb").plan().warnings())
        .singleElement()
        .asString()
        .contains("batch-size", "has no effect");
  }

  @Test
  void aPathIsNeverTakenForABuiltInSuite() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Benchmark.suite(Path.of("quick")))
        .withMessageContaining("no suite file");
  }

  @ParameterizedTest
  @MethodSource
  void badInputNamesItsCause(String cause, ThrowingCallable call) {
    assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(cause);
  }

  static Stream<Arguments> badInputNamesItsCause() {
    return Stream.of(
        bad("needs a scenario", () -> Benchmark.of()),
        bad("threads", () -> READ.threads(0)),
        bad("value-size", () -> READ.with("valuesise", "1")),
        bad("gte", () -> Scenario.mix("gte=1")),
        bad("repeats", () -> lmdb().repeats(0)),
        bad("precision", () -> lmdb().precision(Double.NaN)),
        bad("margin", () -> lmdb().margin(5)),
        bad("budget", () -> lmdb().budget(Duration.ofSeconds(-1))),
        bad("throughput", () -> lmdb().failWorse(Figure.THROUGHPUT, 5)),
        bad("unknown engine 'tidesdb'", () -> Benchmark.of(READ).plan()),
        bad("'lmbd'", () -> lmdb().set("lmbd", "durability", "fsync").plan()),
        bad("two scenarios", () -> Benchmark.of(READ, READ).engines("lmdb").plan()),
        bad("absent.kvt", () -> Benchmark.trace(Path.of("absent.kvt")).engines("lmdb").plan()));
  }

  @Test
  void thePublicEnumsHaveAllThatTheHarnessHas() {
    Map.of(
            Workload.class, dev.kvbench.internal.scenario.Workload.class,
            KeyPattern.class, dev.kvbench.internal.scenario.KeyPattern.class,
            Status.class, dev.kvbench.internal.result.Status.class,
            Figure.class, Gated.class,
            Judgement.Outcome.class, dev.kvbench.internal.report.compare.Judgement.Outcome.class)
        .forEach((ours, theirs) -> assertThat(names(ours)).isEqualTo(names(theirs)));
  }

  private static List<String> names(Class<? extends Enum<?>> type) {
    return Arrays.stream(type.getEnumConstants()).map(each -> each.name()).toList();
  }

  private static Benchmark lmdb() {
    return Benchmark.of(READ).engines("lmdb");
  }

  private static Arguments bad(String cause, ThrowingCallable call) {
    return arguments(cause, call);
  }
}
