package dev.kvbench.internal.replay;

import dev.kvbench.internal.scenario.Excerpt;
import dev.kvbench.internal.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Turns an excerpt into the tapes that every trial of it plays. */
record Preparation(Scenario scenario, Excerpt excerpt, int roundOperations, Runnable progress) {
  private static final double NOTABLE_SHARE = 0.01;

  void write(Tapes tapes) throws IOException {
    int threads = scenario.stage(1).threads();
    long operations = excerpt.end() - excerpt.first();
    Dealer dealer = new Dealer(threads, roundOperations, excerpt.spansKeys());
    Sample sample =
        new Sample(
            operations, scenario.data().keySize().mean() + excerpt.meanValueBytes(), progress);
    double otherGets;
    try (Cutter cutter = new Cutter(tapes, threads, dealer, sample)) {
      if (excerpt.lacksRows()) {
        imply(tapes, next -> Flattener.read(excerpt, next), cutter);
      }
      Flattener.read(excerpt, new Sliced(excerpt.first(), cutter));
      otherGets = cutter.otherGets();
    }
    if (TraceFile.checksum(excerpt.path(), progress) != excerpt.checksum()) {
      throw new IllegalArgumentException(
          "the trace " + excerpt.name() + " has changed since the run began");
    }
    try (Cutter cutter =
        new Cutter(tapes.rehearsal(), 1, new Dealer(1, roundOperations, false), new Flat() {})) {
      imply(tapes, sample::replay, cutter);
      sample.replay(cutter);
    }
    Files.write(tapes.notes(), notes(otherGets, (double) dealer.dependent() / (double) operations));
  }

  private void imply(Tapes tapes, Consumer<Flat> feed, Flat next) throws IOException {
    try (ImpliedRows implied =
        new ImpliedRows(tapes.folder().resolve("touched"), excerpt.assumedValueBytes(), next)) {
      feed.accept(implied);
    }
  }

  private static List<String> notes(double otherGets, double dependent) {
    List<String> notes = new ArrayList<>();
    if (otherGets >= NOTABLE_SHARE) {
      notes.add(
          Math.round(100 * otherGets)
              + "% of the gets find a key that the application missed, or the reverse, since a replay knows of no expiry, eviction or unrecorded write");
    }
    if (dependent >= NOTABLE_SHARE) {
      notes.add(
          Math.round(100 * dependent)
              + "% of the operations must follow another thread's on the same keys, and the wait counts as time; one thread has no such waits");
    }
    return notes;
  }
}
