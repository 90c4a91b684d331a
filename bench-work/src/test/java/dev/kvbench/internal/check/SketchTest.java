package dev.kvbench.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.generate.Rng;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SketchTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 30, 5000, 100_000})
  void oneOfAnyNumberOfWrongAnswersCanBeReadBack(int wrong) {
    int answers = 100_000;
    Sketch sketch = new Sketch();
    for (int number = 0; number < answers; number++) {
      long given = number % (answers / wrong) == 0 ? -number - 1 : number;
      sketch.add(number, Rng.mix(given), given, 0, 0);
      sketch.subtract(number, Rng.mix(number), number, 0, 0);
    }
    assertThat(sketch.isEmpty()).isFalse();
    assertThat(IntStream.range(0, answers).filter(sketch::singlesOut))
        .isNotEmpty()
        .allMatch(
            number ->
                sketch.given(number, new Sketch.Answer(0, number, 0, 0)).first() == -number - 1);
  }
}
