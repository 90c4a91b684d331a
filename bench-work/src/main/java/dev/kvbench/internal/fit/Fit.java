package dev.kvbench.internal.fit;

import static dev.kvbench.internal.fit.SuiteText.count;
import static dev.kvbench.internal.fit.SuiteText.number;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.fit.Counts.Count;
import dev.kvbench.internal.scenario.Access;
import dev.kvbench.internal.scenario.KeyPattern;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Sizes;
import dev.kvbench.internal.scenario.Values;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the suite for a trace. It holds only counts and shares. */
public final class Fit {
  private static final double NEARLY_ALL = 0.9;
  private static final double SOME = 0.1;
  private static final int SHORTEST_DECIMAL = 12;
  private static final int LARGEST_BATCH = 1_000_000;

  /** Hot keys in shorter runs share few blocks. */
  private static final int LONG_RUN = 8;

  private final Traits traits;
  private final int threads;
  private final SuiteText text = new SuiteText();

  /** A first stretch that only fills an empty store. */
  private final @Nullable Counts fill;

  private final List<Counts> stretches;
  private final Counts all;
  private final KeyModel model;

  private Fit(Traits traits, List<Counts> cut) {
    this.traits = traits;
    threads = (int) Math.min(traits.workers.count(), Values.NONE.count(Parameter.THREADS));
    Counts first = cut.get(0);
    boolean fills =
        first.share(Count.PUTS, Count.OPERATIONS) > NEARLY_ALL
            && traits.rows() < SOME * first.inserts()
            && (cut.size() > 1 || first.inserts() > 0.98 * first.of(Count.OPERATIONS));
    fill = fills ? first : null;
    stretches = cut.subList(fills ? 1 : 0, cut.size());
    all = Counts.sum(stretches);
    // A suite cannot begin by reading an empty store.
    boolean mayBeEmpty = !fills && first.of(Count.PUTS, Count.MERGES) > 0;
    model = KeyModel.of(all, fills ? first.inserts() : traits.rows(), mayBeEmpty, traits.followed);
  }

  /**
   * Returns the text of the suite.
   *
   * @throws IllegalArgumentException if the trace has no operation
   */
  public static String suite(Traits traits) {
    List<Counts> cut = traits.stretches.cut();
    if (cut.get(0).of(Count.OPERATIONS) == 0) {
      throw new IllegalArgumentException(
          "the trace holds no operation, so there is nothing to fit");
    }
    return new Fit(traits, cut).write();
  }

  private String write() {
    text.open(
        "# Fitted to a trace by 'kvbench fit'. It holds none of the trace's keys, values or names.",
        0);
    text.open("# Add --scale 10 to run it with ten times the keys and operations.", 0);
    text.open("description: Traffic like that of a trace", 0);
    text.open("defaults:", 2);
    text.set(Parameter.THREADS, threads, "the application's busy ones, up to the cores");
    keys();
    values();
    if (!stretches.isEmpty()) {
      pattern();
      ranges();
    }
    text.open("scenarios:", 0);
    text.open("  - name: fitted", 4);
    if (fill == null && stretches.size() == 1) {
      phase(all, 4);
    } else {
      phases();
    }
    return text.toString();
  }

  private void keys() {
    boolean loads = fill == null && model.full();
    text.set(Parameter.LOAD, loads, loads ? "" : "the store starts empty");
    text.set(
        Parameter.KEYS,
        count(model.keys()),
        loads ? "the rows at the start" : "the keys that puts choose from");
    Sizes sizes = traits.keySizes.sizes().orElse(Sizes.of(16));
    text.set(Parameter.KEY_SIZE, sizes, "");
    if (scatters()) {
      text.set(Parameter.KEY_FORMAT, "little-endian", "scatters the new keys and the hot ones");
    } else if (sizes.min() < SHORTEST_DECIMAL) {
      text.set(Parameter.KEY_FORMAT, "big-endian", "leaves short keys room to grow");
    }
  }

  /**
   * Inserts take rising numbers and a hotspot the first ones, so the format decides their place.
   */
  private boolean scatters() {
    if (all.of(Count.RANGE_DELETES) > 0) {
      return false;
    }
    Access access = model.access();
    boolean together = access.hotRun() >= LONG_RUN;
    return (access.pattern() == KeyPattern.HOTSPOT && !together)
        || (all.share(Count.ASCENDING_INSERTS, Count.INSERTS) < 0.8
            && all.inserts() - model.match().inserts()
                > SOME * (together ? all.of(Count.OPERATIONS) : all.writes()));
  }

  private void values() {
    traits.valueSizes.sizes().ifPresent(sizes -> text.set(Parameter.VALUE_SIZE, sizes, ""));
    traits
        .compressibility
        .share()
        .ifPresentOrElse(
            share ->
                text.set(
                    Parameter.VALUES,
                    Math.max(1, Math.min(100, Math.round(100 * share))) + "%",
                    "what LZ4 leaves of them"),
            () -> text.set(Parameter.VALUES, "half", "assumed: the trace holds no values"));
  }

  private void pattern() {
    Access access = model.access();
    if (all.uses() + all.walks() + all.misses() + all.of(Count.MULTI_GETS, Count.RANGE_DELETES)
        == 0) {
      return;
    }
    boolean latest = access.pattern() == KeyPattern.LATEST;
    text.set(
        Parameter.PATTERN,
        Names.of(access.pattern()),
        latest ? "the newest keys are the hottest" : "");
    if (access.pattern() == KeyPattern.HOTSPOT) {
      text.set(Parameter.HOT_KEYS, number(access.hotKeys()), "");
      text.set(Parameter.HOT_OPERATIONS, number(access.hotOperations()), "");
    } else if (latest || access.pattern() == KeyPattern.ZIPFIAN) {
      text.set(
          Parameter.ZIPF_EXPONENT,
          number(access.zipfExponent()),
          "keys come back as soon as in the trace");
      if (access.hotRun() > 1 && !scatters()) {
        text.set(
            Parameter.HOT_RUN, count((double) access.hotRun()), "hot keys that lie side by side");
      }
    }
  }

  private void ranges() {
    // Each thread needs ranges of its own to delete.
    int most =
        all.of(Count.RANGE_DELETES) > 0 && threads > 1
            ? (int) Math.max(1, model.keys() / threads / 2)
            : Integer.MAX_VALUE;
    traits
        .scanLengths
        .sizes()
        .filter(sizes -> all.of(Count.RANGES, Count.REVERSE_RANGES) > 0)
        .or(() -> traits.deletedRows.sizes().filter(sizes -> all.of(Count.RANGE_DELETES) > 0))
        .map(sizes -> sizes.atMost(most))
        .ifPresent(sizes -> text.set(Parameter.RANGE_SIZE, sizes, ""));
  }

  private void phases() {
    text.set("phases", "", fill != null && stretches.isEmpty() ? "" : "the mix changes over time");
    if (fill != null) {
      boolean ascending = fill.share(Count.ASCENDING_INSERTS, Count.INSERTS) > NEARLY_ALL;
      text.open("      - name: fill", 8);
      text.set("mix", "put", "");
      text.set(Parameter.PATTERN, ascending ? "seq" : "random", "");
      text.set(Parameter.OPERATIONS, count(fill.of(Count.PUTS)), "");
      batches(fill);
      goOn(!stretches.isEmpty());
    }
    for (int at = 0; at < stretches.size(); at++) {
      text.open("      - name: part-" + (at + 1), 8);
      phase(stretches.get(at), 8);
      goOn(at + 1 < stretches.size() && stretches.get(at).writes() > 0);
    }
  }

  private void goOn(boolean matters) {
    if (matters) {
      text.set(Parameter.SETTLE, false, "the next phase starts at once");
    }
  }

  private void phase(Counts counts, int depth) {
    Map<Operation, Double> mix = mix(counts);
    double operations = mix.values().stream().mapToDouble(each -> each).sum();
    text.set(Parameter.OPERATIONS, count(operations), "");
    if (mix.keySet().stream().anyMatch(Operation::isBatched)) {
      batches(counts);
    }
    if (mix.containsKey(Operation.MULTI_GET)) {
      double missed = counts.share(Count.MISSED_MULTI_GETS, Count.MULTI_GETS);
      text.set(
          Parameter.READ_BATCH,
          perCall(counts.of(Count.MULTI_GETS), counts.of(Count.MULTI_GET_CALLS)),
          missed < SOME
              ? "the mean"
              : "the mean. Not fitted: "
                  + Math.round(100 * missed)
                  + "% of these keys were absent");
    }
    text.set("mix", "", "in percent");
    mix.forEach(
        (operation, amount) ->
            text.open(
                " ".repeat(depth + 2)
                    + Names.of(operation)
                    + ": "
                    + number(100 * amount / operations),
                depth));
  }

  private void batches(Counts counts) {
    long size = perCall(counts.writes(), counts.of(Count.WRITE_CALLS));
    if (size > 1) {
      text.set(Parameter.BATCH_SIZE, size, "the mean");
    }
  }

  private static long perCall(double operations, double calls) {
    return Math.max(1, Math.min(LARGEST_BATCH, Math.round(operations / Math.max(1, calls))));
  }

  /** Inserts and misses are in the mix only as far as the pattern does not bring them by itself. */
  private Map<Operation, Double> mix(Counts counts) {
    double inserts = counts.inserts() * unexplained(model.match().inserts(), all.inserts());
    double missing = counts.misses() * unexplained(model.match().misses(), all.misses());
    double puts = counts.of(Count.PUTS) - inserts;
    double updated =
        counts.of(Count.UPDATES) / Math.max(1, counts.of(Count.UPDATES) + counts.overwrites());
    // A read-modify-write would cut the batches short.
    double updates =
        perCall(counts.writes(), counts.of(Count.WRITE_CALLS)) > 1 || updated < SOME
            ? 0
            : Math.min(puts * updated, counts.of(Count.GETS) - missing);
    Map<Operation, Double> mix = new EnumMap<>(Operation.class);
    mix.put(Operation.GET, counts.of(Count.GETS) - missing - updates);
    mix.put(Operation.GET_MISSING, missing);
    mix.put(Operation.READ_MODIFY_WRITE, updates);
    mix.put(Operation.PUT, puts - updates);
    mix.put(Operation.INSERT, inserts);
    mix.put(Operation.MULTI_GET, counts.of(Count.MULTI_GETS));
    mix.put(Operation.SEEK, counts.of(Count.SEEKS));
    mix.put(Operation.RANGE, counts.of(Count.RANGES));
    mix.put(Operation.REVERSE_RANGE, counts.of(Count.REVERSE_RANGES));
    mix.put(Operation.MERGE, counts.of(Count.MERGES));
    mix.put(Operation.DELETE, counts.of(Count.DELETES));
    mix.put(Operation.DELETE_RANGE, counts.of(Count.RANGE_DELETES));
    mix.values().removeIf(amount -> amount < 0.5);
    return mix;
  }

  private static double unexplained(double explained, double whole) {
    return Math.max(0, 1 - explained / Math.max(1, whole));
  }
}
