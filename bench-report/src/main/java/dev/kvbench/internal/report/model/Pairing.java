package dev.kvbench.internal.report.model;

import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.Trial;
import java.util.Map;
import java.util.Optional;

/** One side's measure against another's. */
public record Pairing(Side over, Side under, Measure measure) {
  /** Returns the ratio by the rounds that both sides ran, or by all repeats if they share none. */
  Optional<Estimate> ratio() {
    Map<Trial, Trial> partners = over.partnersIn(under);
    if (partners.isEmpty()) {
      return separate();
    }
    double[] ratios =
        over.measured().stream()
            .flatMap(
                trial ->
                    Optional.ofNullable(partners.get(trial))
                        .flatMap(measure::of)
                        .flatMap(divisor -> measure.of(trial).map(value -> value / divisor))
                        .stream())
            .mapToDouble(Double::doubleValue)
            .toArray();
    return Side.positive(ratios) ? judged(Estimate.of(ratios)) : Optional.empty();
  }

  /** Returns the ratio of sides from separate runs. */
  public Optional<Estimate> separate() {
    double[] above = over.values(measure);
    double[] below = under.values(measure);
    return Side.positive(above) && Side.positive(below)
        ? judged(Estimate.unpaired(above, below))
        : Optional.empty();
  }

  /** Returns why there can be no verdict, however well the repeats agree. */
  public Optional<String> flaw() {
    return isBound()
        ? Optional.of("only an upper bound")
        : searchFlaw().or(() -> measure.flaw(over)).or(() -> measure.flaw(under));
  }

  /** Each side of a search ends at a rate of its own, so nothing but the rates compares. */
  private Optional<String> searchFlaw() {
    if (!over.limit().equals(under.limit())) {
      return Optional.of("different latency limits");
    }
    if (over.limit().isPresent() && !measure.isSpeed()) {
      return Optional.of("at different rates");
    }
    return over.misses() + under.misses() > 0
        ? Optional.of("a search found no rate")
        : Optional.empty();
  }

  private Optional<Estimate> judged(Estimate estimate) {
    return isBound()
        ? Optional.empty()
        : Optional.of(flaw().isPresent() ? estimate.withoutInterval() : estimate);
  }

  private boolean isBound() {
    return over.hasBound(measure) || under.hasBound(measure);
  }
}
