package dev.kvbench.internal.report.compare;

import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.stats.Estimate;

/** One throughput of the new run over the same one of the old run. */
record Change(
    String scenario,
    String operation,
    String contender,
    double before,
    double after,
    Estimate ratio,
    Measure measure) {}
