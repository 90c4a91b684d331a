package dev.kvbench.internal.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.internal.generate.Rng;
import dev.kvbench.internal.result.PublishedRatio;
import dev.kvbench.internal.result.TraceDescription;
import dev.kvbench.internal.scenario.Outline;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a run will do, checked and with nothing left to default.
 *
 * @param budget the suite's, scaled like its work; null if it has none, or the repeats were given
 * @param notes what the suite or the command line asks for and does not get
 * @param traces what each scenario that is a replay replays, by its name
 * @param outlines each scenario as a suite would give it without flags or sweeps, by its name
 * @param scale what the counts and times of those were multiplied by
 */
public record Plan(
    Suite suite,
    List<PlannedScenario> scenarios,
    List<Contender> contenders,
    String baseline,
    int repeats,
    @Nullable Duration budget,
    long seed,
    List<PublishedRatio> published,
    List<String> notes,
    Map<String, TraceDescription> traces,
    Map<String, Outline> outlines,
    double scale) {

  /** Returns this plan with more notes. */
  public Plan noting(List<String> more) {
    return new Plan(
        suite,
        scenarios,
        contenders,
        baseline,
        repeats,
        budget,
        seed,
        published,
        Stream.concat(notes.stream(), more.stream()).toList(),
        traces,
        outlines,
        scale);
  }

  /**
   * Returns this plan with other scenarios of the same names, other contenders and another seed.
   */
  public Plan with(
      List<PlannedScenario> newScenarios, List<Contender> newContenders, long newSeed) {
    return new Plan(
        suite,
        newScenarios,
        newContenders,
        baseline,
        repeats,
        budget,
        newSeed,
        published,
        notes,
        traces,
        outlines,
        scale);
  }

  /** Returns the seed of a repeat's trials. */
  public long seedOf(int repeat) {
    return Rng.derive(seed, repeat);
  }

  /** The same for a scenario. A load's values follow from the seed, so one load means one seed. */
  public long seedOf(PlannedScenario planned, int repeat) {
    return seedOf(planned.reusesLoad() ? 1 : repeat);
  }

  /** Returns a hash that differs between plans whose trials must not be mixed. */
  public String fingerprint() {
    try {
      String text = List.of(scenarios, contenders, baseline, repeats, seed).toString();
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)), 0, 8);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
