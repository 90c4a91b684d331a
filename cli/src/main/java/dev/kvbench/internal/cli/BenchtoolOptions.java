package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Names;
import dev.kvbench.bench.Plan;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.render.CsvReport;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that keep benchtool's command lines working and have no other use. */
final class BenchtoolOptions {
  private static final String ROCKSDB = "rocksdb";
  private static final int LONGEST_HEADER = 4096;
  private static final String NO_BLOCK_INDEXES =
      "--set tidesdb.btree_klog_block_size=SIZE, as TidesDB 10 has B-trees in place of block indexes";
  private static final Map<String, String> INSTEAD =
      Map.of(
          "--l0_queue_stall_threshold", "--set tidesdb.memtable_l0_queue_stall_threshold=N",
          "--l1_file_count_trigger", "--set tidesdb.l1_file_count_trigger=N",
          "--dividing_level_offset", "--set tidesdb.dividing_level_offset=N",
          "--min_levels", "--set tidesdb.min_levels=N",
          "--klog_value_threshold",
              "--value-separation SIZE, or --set tidesdb.value-separation=SIZE",
          "--index_sample_ratio", NO_BLOCK_INDEXES,
          "--block_index_prefix_len", NO_BLOCK_INDEXES,
          "--block-indexes", NO_BLOCK_INDEXES,
          "--no-block-indexes", NO_BLOCK_INDEXES,
          "--use-btree", "nothing: TidesDB 10 always has B-trees");

  @Option(
      names = {"-c", "--compare"},
      description = "Add rocksdb to the engines of -e, as the baseline.")
  boolean compare;

  @Option(
      names = {"-r", "--report"},
      paramLabel = "FILE",
      description = "Also write the table to this file.")
  @Nullable Path report;

  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description = "Also append the rows of results.csv to this file.")
  @Nullable Path csv;

  @Option(
      names = "--test-name",
      paramLabel = "NAME",
      description = "A name for the scenario of -w.")
  @Nullable String testName;

  @Option(
      names = "--rocksdb-blobdb",
      negatable = true,
      description = "Whether RocksDB keeps values of 1 KiB and more in blob files.")
  @Nullable Boolean blobFiles;

  /** Returns what to use for one of benchtool's flags that has no meaning here. */
  static Optional<String> adviceOn(String flag) {
    return Optional.ofNullable(INSTEAD.get(flag))
        .map(instead -> "benchtool's " + flag + " has no meaning here; use " + instead);
  }

  List<String> engines(List<String> given) {
    boolean adds =
        compare && !given.isEmpty() && given.stream().noneMatch(BenchtoolOptions::isRocksDb);
    return adds ? Stream.concat(given.stream(), Stream.of(ROCKSDB)).toList() : given;
  }

  /** Like benchtool, ignores the switch for RocksDB in a run without it. */
  List<String> settings(List<String> engines, List<String> given) {
    if (blobFiles == null
        || !(engines.isEmpty() || engines.stream().anyMatch(BenchtoolOptions::isRocksDb))) {
      return given;
    }
    return Stream.concat(
            Stream.of(ROCKSDB + ".value-separation=" + (blobFiles ? "1KiB" : "off")),
            given.stream())
        .toList();
  }

  void noteIdle(IdleFlags idle, Plan plan, List<String> given) {
    idle.when(
            !plan.contenders().containsValue(ROCKSDB),
            "--rocksdb-blobdb",
            "rocksdb does not take part")
        .when(
            compare
                && engines(given).equals(given)
                && !ROCKSDB.equals(plan.contenders().get(plan.baseline())),
            "--compare",
            "it only adds rocksdb to an -e that lacks it, and the baseline is " + plan.baseline());
  }

  /** Refuses, before anything runs, a file that could not be written afterwards. */
  void checkFiles() throws IOException {
    for (Path file :
        Stream.of(report, csv).filter(Objects::nonNull).map(Path::toAbsolutePath).toList()) {
      if (Files.isDirectory(file)
          || !Files.isWritable(Files.exists(file) ? file : requireNonNull(file.getParent()))) {
        throw new IllegalArgumentException("cannot write the file " + file);
      }
    }
    if (csv != null && hasRows(csv)) {
      columnsOf(csv);
    }
  }

  void write(String table, Path resultsFile) throws IOException {
    if (report != null) {
      Files.writeString(report, table);
    }
    if (csv != null) {
      Results results = ResultsFile.read(resultsFile);
      Files.writeString(
          csv,
          hasRows(csv) ? CsvReport.lines(results, columnsOf(csv)) : CsvReport.of(Run.of(results)),
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    }
  }

  /** A file that an earlier version began has fewer columns, and keeps them. */
  private static List<String> columnsOf(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String start = new String(in.readNBytes(LONGEST_HEADER), UTF_8).replace("\uFEFF", "");
      List<String> columns = List.of(start.lines().findFirst().orElse("").split(",", -1));
      if (!CsvReport.columns().containsAll(columns)) {
        throw new IllegalArgumentException(
            file + " has other columns than kvbench writes, so no rows can be added to it");
      }
      return columns;
    }
  }

  private static boolean hasRows(Path file) throws IOException {
    return Files.isRegularFile(file) && Files.size(file) > 0;
  }

  private static boolean isRocksDb(String entry) {
    return Names.normalise(entry.substring(entry.indexOf('=') + 1)).equals(ROCKSDB);
  }
}
