package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Cursor;
import dev.kvbench.api.Engines;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Rows;
import dev.kvbench.internal.formats.Traces;
import dev.kvbench.internal.loop.Crew;
import dev.kvbench.internal.loop.Stage;
import dev.kvbench.internal.origin.Origins;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.source.Origin;
import dev.kvbench.internal.source.Work;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Request;
import dev.kvbench.internal.suite.Suite;
import dev.kvbench.internal.trace.Space;
import dev.kvbench.internal.trace.TraceListener;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(QuickChildren.class)
class KafkaStreamsIT {
  @TempDir Path folder;

  @Test
  void aTopologyReplaysOnEveryEngineAndEndsWithItsOwnRows() throws Exception {
    Path trace = folder.resolve("shop.trace");
    Path rows = folder.resolve("rows");
    Ran recorded =
        Ran.command(
            folder,
            "record --out",
            trace,
            "sh",
            "-c",
            "\"$@\" >\"$0\"",
            rows,
            Path.of(System.getProperty("java.home"), "bin", "java"),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            kafkaClassPath(),
            Shop.class.getName(),
            folder.resolve("state"),
            240);
    assertThat(recorded.exitCode()).as(recorded.err()).isZero();
    assertThat(recorded.err()).contains("--durability buffered");

    List<Space> spaces = new ArrayList<>();
    Traces.read(
        trace,
        new TraceListener() {
          @Override
          public void space(Space space) {
            spaces.add(space);
          }
        });
    assertThat(spaces).anyMatch(space -> space.store().contains("views-a-minute."));
    spaces.removeIf(space -> !space.store().endsWith("last-views"));
    List<String> replayed = new ArrayList<>();
    StoredData data = replayHere(trace, spaces, replayed);
    assertThat(replayed).hasSizeGreaterThan(500).isEqualTo(Files.readAllLines(rows));

    List<String> engines = new ArrayList<>(Engines.names());
    engines.retainAll(List.of("tidesdb", "rocksdb", "lmdb", "sled", "slatedb"));
    assertThat(
            Ran.trials(
                    folder, "--durability buffered --trace", trace, "-e", String.join(",", engines))
                .cleanTrials())
        .extracting(Trial::data)
        .hasSameSizeAs(engines)
        .containsOnly(data);
  }

  /** Replays into a store that stays open, and adds the rows of some spaces as the shop prints. */
  private StoredData replayHere(Path trace, List<Space> spaces, List<String> rows)
      throws Exception {
    Values flags = Values.NONE.with(Parameter.TRACE, trace.toString());
    Plan plan =
        Planner.plan(
            Suite.ofFlags("replay"),
            new Request(List.of("lmdb"), List.of(), flags, List.of(), 1, null, null, 1));
    Origin origin = Origins.of(plan.scenarios().get(0).scenario(), 1, folder);
    origin.prepare(() -> {});
    try (KvStore store = KvStore.open("lmdb", folder.resolve("here"))) {
      Work work = origin.phases(store.info());
      Crew.ready(Stage.of(store, work, 1)).run();
      try (Cursor cursor = store.cursor()) {
        for (Rows page = new Rows(); cursor.next(100, page) > 0; ) {
          while (page.next()) {
            byte[] key = page.key().toArray();
            if (spaces.stream().anyMatch(space -> space.number() == key[0])) {
              rows.add(row(key, page.value().toArray()));
            }
          }
        }
      }
      return work.audit().check(store, () -> {});
    }
  }

  /** A key begins with the number of its space, and a value with eight bytes of time. */
  private static String row(byte[] key, byte[] value) {
    return new String(key, 1, key.length - 1, UTF_8)
        + " "
        + HexFormat.of().formatHex(value, 0, Long.BYTES)
        + new String(value, Long.BYTES, value.length - Long.BYTES, UTF_8);
  }

  /** Has the rocksdbjni of Kafka Streams, and neither kvbench's nor any of its classes. */
  private static String kafkaClassPath() {
    return Stream.concat(
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(
                    entry -> new File(entry).getName().matches("(kafka|jackson|slf4j|test)-.*")),
            Stream.of("target/dependency/rocksdbjni-9.7.3.jar"))
        .collect(Collectors.joining(File.pathSeparator));
  }
}
