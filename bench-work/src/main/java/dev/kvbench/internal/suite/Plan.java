package dev.kvbench.internal.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.internal.generate.Rng;
import dev.kvbench.internal.result.PublishedRatio;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** Everything that a run will do, checked and with nothing left to default. */
public record Plan(
    Suite suite,
    List<PlannedScenario> scenarios,
    List<Contender> contenders,
    String baseline,
    int repeats,
    long seed,
    List<PublishedRatio> published) {

  /** Returns the seed of a repeat's trials. */
  public long seedOf(int repeat) {
    return Rng.derive(seed, repeat);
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
