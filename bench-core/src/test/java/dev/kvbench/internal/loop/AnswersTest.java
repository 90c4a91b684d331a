package dev.kvbench.internal.loop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Script;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.source.Answers;
import dev.kvbench.internal.source.Source;
import dev.kvbench.internal.source.WrongAnswer;
import dev.kvbench.internal.synthetic.SyntheticWork;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gives a thread's check single wrong answers, where no other check can catch them for it. */
class AnswersTest {
  private Generator generator;
  private Source source;
  private Answers check;

  private void start(String mix, String pairs) {
    start(Played.scenario(mix, pairs), 1);
  }

  private void start(Scenario scenario, int stage) {
    generator = new Generator(scenario, 1, Integer.MAX_VALUE);
    source =
        SyntheticWork.phases(scenario, 1, new MapEngine().describe(StoreOptions.defaults()))
            .source(stage, 0);
    check = source.answers();
  }

  private long askedId() {
    return generator.keys().idOf(source.key());
  }

  private Bytes loaded(long id) {
    return generator.maker().value(id, 0);
  }

  private void row(long id) {
    check.row(generator.keys().key(id), loaded(id));
  }

  private static void assertWrong(ThrowingCallable answer, String message) {
    assertThatThrownBy(answer).isInstanceOf(WrongAnswer.class).message().containsPattern(message);
  }

  @Test
  void aKeyThatIsNeverWrittenMustNotBeFound() {
    start("get-missing", "keys=100 threads=1");
    source.next();
    check.got(false, new Bytes(), 0);
    assertWrong(() -> check.got(true, loaded(1), 0), "100 bytes; .* the key is never written");
  }

  @Test
  void aGetMustFindItsOwnKeysValue() {
    start("get", "keys=100 threads=1");
    source.next();
    long id = askedId();
    check.got(true, loaded(id), 0);
    assertWrong(() -> check.got(true, loaded((id + 1) % 100), 0), "not this key's value");
    assertWrong(
        () -> check.got(false, new Bytes(), 0),
        "returned nothing; right would be the value from the load$");
  }

  @Test
  void aValueFromALaterPhaseIsWrongInThisOne() {
    start(
        ScenarioBuilder.of("load=true keys=100 threads=1 pattern=seq", step("get"), step("put")),
        1);
    source.next();
    assertWrong(
        () -> check.got(true, generator.maker().value(askedId(), 2), 0),
        "returned a value from phase 'put'; right would be the value from the load$");
  }

  @Test
  void anOperandIsWrongBeforeItsPhaseAndAloneOnALoadedKey() {
    Scenario scenario =
        ScenarioBuilder.of("load=true keys=100 threads=1 pattern=seq", step("get"), step("merge"));
    start(scenario, 1);
    source.next();
    Script merges = generator.script(2, 0);
    merges.next();
    byte[] operand = generator.maker().value(merges.id(), merges.operandVersion()).toArray();
    byte[] merged =
        ByteBuffer.allocate(100 + operand.length)
            .put(loaded(askedId()).toArray())
            .put(operand)
            .array();

    assertWrong(
        () -> check.got(true, Bytes.of(merged), 0),
        "1 merge; right would be the value from the load$");

    start("merge get", "keys=1 threads=1");
    byte[] own = new byte[0];
    for (Operation next = source.next();
        next != Operation.GET || own.length == 0;
        next = source.next()) {
      own = next == Operation.MERGE ? source.value().toArray() : own;
    }
    Bytes alone = Bytes.of(own);
    assertWrong(
        () -> check.got(true, alone, 0), "1 merge.*; right would be the value from the load$");
  }

  @Test
  void theLastKeyThatWasPutMustBeThereAndTheNextMustNot() {
    Outline.Step fill =
        new Outline.Step("put", Mix.parse("put"), Values.NONE.with(Parameter.OPERATIONS, "10"));
    start(ScenarioBuilder.of("load=false keys=100 threads=1 pattern=seq", fill, step("get")), 2);
    do {
      source.next();
    } while (askedId() < 9);
    assertWrong(
        () -> check.got(false, new Bytes(), 0), "right would be the value from phase 'put'$");
    source.next();
    check.got(false, new Bytes(), 0);
    assertWrong(
        () -> check.got(true, generator.maker().value(10, 1), 0), "right would be nothing$");
  }

  private static Outline.Step step(String mix) {
    return new Outline.Step(mix, Mix.parse(mix), Values.NONE);
  }

  @ParameterizedTest
  @CsvSource({"range, 1, a greater key", "reverse-range, -1, a smaller key"})
  void rowsMustComeInOrderWithNoneMissingAndNoneToSpare(String mix, int step, String onward) {
    start(mix, "keys=1000 threads=1 range-size=3 pattern=uniform");
    do {
      source.next();
    } while (askedId() < 10 || askedId() > 990);
    long first = askedId();

    check.beginRows(0);
    assertWrong(() -> row(first - step), "'; right would be a key within its bounds");
    assertWrong(() -> row(first + step), "0*" + first + "', which it skipped");
    assertWrong(() -> check.endRows(true), "returned no row; .* which it skipped");
    row(first);
    assertWrong(() -> row(first), "after '0*" + first + "'; right would be " + onward);
    assertWrong(
        () -> check.row(Bytes.of("stray".getBytes(UTF_8)), loaded(first)),
        "'stray' .* a key that was written");
    assertWrong(
        () -> check.endRows(true), "no more rows .* '0*" + (first + step) + "', which it skipped");
    row(first + step);
    row(first + 2L * step);
    assertWrong(() -> row(first + 3L * step), "no more than 3 rows");
  }

  /** Most of these keys are outside the history's sample, and on two threads no get is replayed. */
  @ParameterizedTest
  @CsvSource({"get put, PUT", "get delete, DELETE", "get put delete, PUT"})
  void aThreadMustSeeItsOwnWriteOfAnyKey(String mix, Operation write) {
    start(mix, "keys=200k operations=200k threads=2 pattern=zipfian");
    Set<Long> recent = new HashSet<>();
    List<WrongAnswer> refusals = new ArrayList<>();
    for (long nanos = 0; refusals.size() < 100; nanos += 10_000) {
      Operation operation = source.next();
      long id = askedId();
      if (operation != Operation.GET) {
        check.collected();
        check.applying();
        check.applied(nanos, nanos + 1);
        // A later write may take an earlier one's place in what the thread remembers.
        recent.removeIf(earlier -> (earlier - id) % 4096 == 0);
        if (operation == write) {
          recent.add(id);
        }
      } else if (recent.contains(id)) {
        long start = nanos;
        refusals.add(
            catchThrowableOfType(WrongAnswer.class, () -> check.got(true, loaded(id), start)));
      }
    }
    assertThat(refusals)
        .doesNotContainNull()
        .anyMatch(each -> each.getMessage().contains("this thread's own acknowledged write"));
  }
}
