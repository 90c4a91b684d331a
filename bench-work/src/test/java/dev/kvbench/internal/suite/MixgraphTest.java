package dev.kvbench.internal.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Script;
import dev.kvbench.internal.generate.ValueMaker;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MixgraphTest {
  private static final int DRAWS = 500_000;

  @Test
  void theSuiteDrawsAsThePublishedModelDoes() {
    Request request =
        new Request(List.of("rocksdb"), List.of(), Values.NONE, List.of(), 10, null, null, 1);
    Scenario scenario =
        Planner.plan(Suites.load("mixgraph"), request).scenarios().get(0).scenario();
    assertThat(scenario.data().keys()).isEqualTo(50_000_000);
    Generator generator = new Generator(scenario, 7, 100);
    Script script = generator.script(1, 0);
    ValueMaker values = generator.maker();
    double[] shares = new double[30];
    IntSummaryStatistics sizes = new IntSummaryStatistics();
    List<Long> lengths = new ArrayList<>();
    for (int i = 0; i < DRAWS; i++) {
      Operation operation = script.next();
      shares[(int) (script.index() * shares.length / scenario.data().keys())] += 1.0 / DRAWS;
      if (operation == Operation.PUT) {
        sizes.accept(values.value(script.id(), script.putVersion()).length());
      } else if (operation == Operation.RANGE) {
        lengths.add(script.rows());
      }
    }
    Arrays.sort(shares);
    Collections.sort(lengths);
    assertThat(shares[29]).isBetween(0.80, 0.82);
    assertThat(shares[0]).isBetween(0.001, 0.002);
    assertThat(sizes.getAverage()).isBetween(35.0, 37.0);
    assertThat(scenario.data().meanValue()).isBetween(35.0, 37.0);
    assertThat(sizes.getMin()).isEqualTo(10);
    assertThat(lengths.get(lengths.size() / 2)).isBetween(26L, 29L);
    assertThat((double) lengths.size() / DRAWS).isBetween(0.029, 0.031);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pareto:1..9", "pareto:0:1:1..9", "pareto:1:x:1..9", "zipfian:1:1:1..9"})
  void aDistributionWithWrongParametersIsRefused(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Parameter.VALUE_SIZE.normalise(text))
        .withMessageContaining("value-size");
  }
}
