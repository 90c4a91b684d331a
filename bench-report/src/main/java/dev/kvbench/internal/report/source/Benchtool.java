package dev.kvbench.internal.report.source;

import dev.kvbench.internal.result.Environment;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.RunDescription;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Imports the CSV of TidesDB's benchtool as results that are marked as unchecked. */
final class Benchtool {
  private static final String BASELINE = "rocksdb";

  private final Map<String, List<Map<String, Object>>> variants = new HashMap<>();
  private final List<BenchtoolTrial> unnamed = new ArrayList<>();
  private int inferred;

  private Benchtool() {}

  static Results read(Path file, byte[] content) throws IOException {
    Benchtool names = new Benchtool();
    Map<List<String>, Integer> repeats = new HashMap<>();
    List<Trial> trials = new ArrayList<>();
    for (BenchtoolTrial run : runs(BenchtoolCsv.read(file, content))) {
      String scenario =
          run.testName().map(name -> names.named(name, run)).orElseGet(() -> names.infer(run));
      trials.add(
          run.toTrial(scenario, repeats.merge(List.of(scenario, run.engine()), 1, Integer::sum)));
    }
    List<String> notes = new ArrayList<>();
    notes.add("imported from benchtool's CSV: kvbench did not measure these figures");
    if (names.inferred > 0) {
      notes.add(
          "the file has no test names, so its scenarios were told apart by the order of its rows");
    }
    // As in the articles that benchtool was written for, RocksDB is the baseline, and so comes
    // last.
    List<String> engines =
        trials.stream()
            .map(Trial::contender)
            .distinct()
            .sorted(Comparator.comparing(BASELINE::equals))
            .toList();
    RunDescription run =
        new RunDescription(
            "unknown",
            null,
            null,
            List.of(),
            null,
            0,
            repeats.values().stream().max(Comparator.naturalOrder()).orElse(0),
            engines,
            engines.isEmpty() ? BASELINE : engines.get(engines.size() - 1),
            trials.stream().map(Trial::scenario).distinct().toList(),
            List.of(),
            null,
            null,
            notes,
            Map.of(),
            null,
            null,
            null);
    return Results.of(run, new Environment(null, null, null, null, null, null, Map.of()), trials);
  }

  private static List<BenchtoolTrial> runs(List<BenchtoolRow> rows) {
    List<BenchtoolTrial> runs = new ArrayList<>();
    Map<List<Object>, BenchtoolTrial> latest = new HashMap<>();
    for (BenchtoolRow row : rows) {
      List<Object> identity = BenchtoolTrial.identity(row);
      BenchtoolTrial run = latest.get(identity);
      if (run == null || !run.add(row)) {
        run = new BenchtoolTrial(row);
        runs.add(run);
        latest.put(identity, run);
      }
    }
    return runs;
  }

  /** Runs of one name with other parameters are no repeats of each other. */
  private String named(String name, BenchtoolTrial run) {
    List<Map<String, Object>> known = variants.computeIfAbsent(name, each -> new ArrayList<>());
    Map<String, Object> parameters = run.parameters();
    if (!known.contains(parameters)) {
      known.add(parameters);
    }
    int variant = known.indexOf(parameters);
    return variant == 0 ? name : name + " (" + (variant + 1) + ")";
  }

  /** A new test starts where the operations change, or where an engine has its second turn. */
  private String infer(BenchtoolTrial run) {
    BenchtoolTrial last = unnamed.isEmpty() ? null : unnamed.get(unnamed.size() - 1);
    if (last == null
        || !last.work().equals(run.work())
        || (!last.engine().equals(run.engine())
            && unnamed.stream().anyMatch(each -> each.engine().equals(run.engine())))) {
      unnamed.clear();
      inferred++;
    }
    unnamed.add(run);
    return "test-" + inferred + "-" + run.work();
  }
}
