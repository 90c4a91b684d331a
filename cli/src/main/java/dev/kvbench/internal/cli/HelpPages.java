package dev.kvbench.internal.cli;

import static java.util.Map.entry;

import dev.kvbench.internal.cli.HelpPage.Group;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Each command's examples, and the headings under which its flags stand. */
final class HelpPages {
  private static final Group GATE =
      group(
          "Fail a build on a regression",
          "--fail-slower --fail-settled --fail-p99 --fail-memory --fail-write-amp --fail-missing");

  private static final Group ENGINES = group("Choose the engines", "--engine --set --engine-path");

  private static final Group STORES = group("Control the run", "--db-path --seed --timeout");

  private static final List<Group> OF_A_RUN =
      List.of(
          group("Choose the work", "--suite --only --workload --mix --read-ratio --closing-scan"),
          group("Replay an application", "--trace --slice --speed"),
          group("Choose the engines", "--engine --baseline --set --sweep --engine-path"),
          group(
              "Size the work",
              "--operations --duration --keys --scale --threads --batch-size --read-batch"),
          group(
              "Shape keys and values",
              "--key-size --key-format --key-parts --value-size --values --values-from"),
          group(
              "Choose which keys are used",
              "--pattern --sequential --zipf-exponent --hot-run --hot-keys --hot-operations --operations-per-key"),
          group("Shape scans", "--range-size --prefix-parts --prefix-order --prefix-rows --cursor"),
          group("Load the store first", "--load-pattern --prepare --reuse-load"),
          group("Measure beyond memory", "--memory --data-to-memory --cold"),
          group("Measure latency under load", "--rate --slo"),
          group(
              "Set all engines alike",
              "--durability --sync --compression --memtable-size --block-cache-size --background-threads --bloom-filters --no-bloom-filters --bloom-fpr --value-separation"),
          group(
              "Decide how sure the answer is",
              "--repeats --budget --precision --max-repeats --margin --unbroken"),
          GATE,
          group(
              "Control the run",
              "--out --dry-run --profile --resume --shard --db-path --seed --timeout"),
          group(
              "Keep benchtool's command lines",
              "--compare --report --csv --test-name --rocksdb-blobdb"));

  private static final HelpPage RUN =
      page(
          """
          kvbench --threads 8                                  # a first look: TidesDB against RocksDB
          kvbench -w mixed -p zipfian -o 5M -t 1,2,4           # your own workload; a comma list sweeps
          kvbench --suite ycsb --scale 0.1 -e lmdb,rocksdb     # a built-in suite, shrunk
          kvbench --trace app.trace -e tidesdb,lmdb,rocksdb    # replay what 'kvbench record' wrote
          kvbench -w read --budget 2m --fail-slower 3%         # exit 3 if TidesDB is shown to be slower
          kvbench -w write -e a=rocksdb,b=rocksdb --set a.compression=zstd    # what does a setting do?
          """,
          OF_A_RUN.toArray(Group[]::new));

  private static final HelpPage TUNE =
      page(
          """
          kvbench tune -e tidesdb,rocksdb --trace app.trace --budget 20m --out tuned
          kvbench tune -e rocksdb -w mixed --goal p99 --search rocksdb.max_subcompactions=1..8
          kvbench tune --resume --out tuned
          """,
          Stream.concat(
                  Stream.of(
                      group("Direct the search", "--goal --search --search-only --max-memory")),
                  OF_A_RUN.stream())
              .toArray(Group[]::new));

  private static final HelpPage RECORD =
      page(
          """
          kvbench record --out app.trace -- java -jar my-app.jar
          kvbench record --out app.trace --max-time 5m --sizes-only -- ./start.sh
          kvbench record --write-agent kvbench-agent.jar    # for a service or a container
          """,
          group("Choose what is written", "--out --write-agent"),
          group("Keep the trace small", "--max-time --max-size --sizes-only --sample"));

  private static final HelpPage FIT =
      page(
          """
          kvbench fit app.trace --out my.yaml
          kvbench fit app.trace --out my.yaml --verify -e lmdb,rocksdb
          """,
          group("Write the suite", "--out --force"),
          group("Compare it with the replay", "--verify --results --repeats --threads"),
          group("Choose the engines of --verify", "--engine --baseline --set --engine-path"),
          group("Control the runs of --verify", "--db-path --seed --timeout"));

  private static final HelpPage ENGINE_LIST =
      page(
          """
          kvbench engines
          kvbench engines --check lmdb --only seek
          kvbench engines --check mine=plugin --set mine.library=./libmine.so
          """,
          group("Add your own engine", "--engine-path"),
          group("Check an engine", "--check --set --only --db-path --timeout"));

  private static final HelpPage REPORT =
      page(
          """
          kvbench report study                                # print the tables of the run in 'study'
          kvbench report study --baseline lmdb --out again    # write its reports with another baseline
          kvbench report monday tuesday --out both            # show several runs as one
          """,
          group("Shape the report", "--out --baseline --margin"),
          GATE);

  private static final HelpPage COMPARE =
      page(
          """
          kvbench compare old new
          kvbench compare old new --fail-slower 3% --fail-p99 25% --fail-missing
          """,
          group("Shape the verdicts", "--margin"), GATE);

  private static final HelpPage CALIBRATE =
      page(
          """
          kvbench calibrate
          kvbench calibrate -e lmdb,rocksdb --keys 1M --pairs 30
          """,
          ENGINES,
          group("Size the work", "--keys --pairs"),
          STORES);

  private static final HelpPage CRASH_TEST =
      page(
          """
          kvbench crash-test -e tidesdb,rocksdb --kills 20
          sudo kvbench crash-test --power-cut -e rocksdb,lmdb
          """,
          ENGINES,
          group("Choose the crash", "--power-cut --durability --kills"),
          group("Shape the writes", "--threads --batch-size"),
          STORES);

  /** The pages by their commands' names. */
  static final Map<String, HelpPage> ALL =
      Map.ofEntries(
          entry("kvbench", RUN),
          entry("run", RUN),
          entry("tune", TUNE),
          entry("record", RECORD),
          entry(
              "trace", page("kvbench trace app.trace\nkvbench trace app.trace --options options")),
          entry("fit", FIT),
          entry("engines", ENGINE_LIST),
          entry("suites", page("kvbench suites\nkvbench suites ycsb > my.yaml")),
          entry("report", REPORT),
          entry("compare", COMPARE),
          entry("merge", page("kvbench merge one two --out whole")),
          entry("calibrate", CALIBRATE),
          entry("crash-test", CRASH_TEST));

  private HelpPages() {}

  private static HelpPage page(String examples, Group... groups) {
    return new HelpPage(examples.lines().toList(), List.of(groups));
  }

  private static Group group(String heading, String flags) {
    return new Group(heading, List.of(flags.split(" ", -1)));
  }
}
