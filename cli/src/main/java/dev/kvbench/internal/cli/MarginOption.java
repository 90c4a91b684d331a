package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.result.Results;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The margin within which two figures count as the same. */
final class MarginOption {
  @Option(
      names = "--margin",
      paramLabel = "SHARE",
      description =
          "Call two figures the same when the whole interval of their ratio is within this share of 1 (5%%, or what stored results have).")
  @Nullable String text;

  @Nullable Double share() {
    return text == null ? null : Quantities.number("--margin", text, 0.001, 0.99);
  }

  /** Returns stored results with this margin, if one was given. */
  Results appliedTo(Results results) {
    return results.as(results.run().with(share(), null));
  }
}
