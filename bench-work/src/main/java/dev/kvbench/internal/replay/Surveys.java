package dev.kvbench.internal.replay;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Slice;
import dev.kvbench.internal.scenario.Values;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Surveys what the scenarios of one plan want of their traces, each part once. */
public final class Surveys {
  private final Map<Survey.Wish, Survey> surveys = new HashMap<>();
  private final Map<String, Long> checksums = new HashMap<>();

  /** Starts with none. */
  public Surveys() {}

  /** Returns the survey of the part that the values and a scale of at most 1 leave. */
  Survey of(String path, Values values, double scale) {
    if (scale > 1) {
      throw new IllegalArgumentException(
          "a trace cannot be scaled up; 'kvbench fit' writes a suite that can");
    }
    if (Files.exists(Path.of(path)) && !Files.isRegularFile(Path.of(path))) {
      throw new IllegalArgumentException(
          "the trace " + Names.quote(path) + " must be a file, since it is read several times");
    }
    Slice slice = values.find(Parameter.SLICE).map(Slice::parse).orElse(Slice.WHOLE);
    long total =
        slice.needsTotal()
            ? of(new Survey.Wish(path, Slice.WHOLE, 0, Long.MAX_VALUE, Long.MAX_VALUE)).end
            : 0;
    long operations =
        values.has(Parameter.OPERATIONS) ? values.count(Parameter.OPERATIONS) : Long.MAX_VALUE;
    long micros =
        values
            .find(Parameter.DURATION)
            .map(text -> Quantities.duration("duration", text).toNanos() / 1000)
            .orElse(Long.MAX_VALUE);
    Survey survey = of(new Survey.Wish(path, slice, total, operations, micros));
    long scaled = (long) Math.ceil(scale * (double) (survey.end - survey.first));
    return scale == 1 ? survey : of(new Survey.Wish(path, slice, total, scaled, micros));
  }

  long checksum(String path) {
    return checksums.computeIfAbsent(path, each -> TraceFile.checksum(each, () -> {}));
  }

  private Survey of(Survey.Wish wish) {
    Survey survey = surveys.computeIfAbsent(wish, Survey::of);
    if (survey.mix.isEmpty()) {
      throw new IllegalArgumentException(
          "the trace "
              + Names.quote(wish.path())
              + " has no operations"
              + (wish.slice().equals(Slice.WHOLE)
                  ? ""
                  : " in the slice " + wish.slice() + "; 'kvbench trace' shows its length"));
    }
    return survey;
  }
}
