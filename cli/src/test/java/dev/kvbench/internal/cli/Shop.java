package dev.kvbench.internal.cli;

import static java.time.Duration.ofMinutes;

import java.time.Instant;
import java.util.HexFormat;
import java.util.Properties;
import java.util.Random;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.kstream.JoinWindows;
import org.apache.kafka.streams.kstream.KStream;
import org.apache.kafka.streams.kstream.Materialized;
import org.apache.kafka.streams.kstream.SessionWindows;
import org.apache.kafka.streams.kstream.TimeWindows;
import org.apache.kafka.streams.processor.api.ContextualFixedKeyProcessor;
import org.apache.kafka.streams.processor.api.FixedKeyRecord;
import org.apache.kafka.streams.processor.api.InternalFixedKeyRecordFactory;
import org.apache.kafka.streams.processor.api.Record;

/**
 * A Kafka Streams application that knows nothing of kvbench. It follows a shop's page views and
 * orders in a plain store, time windows, sessions and a windowed join.
 */
final class Shop {
  private static final int MILLIS_BETWEEN_VIEWS = 50;
  private static final int COMMIT_SECONDS = 30;

  private Shop() {}

  /** Takes a folder for the stores and the seconds of traffic, and prints the last views' store. */
  public static void main(String[] args) {
    int seconds = Integer.parseInt(args[1]);
    StreamsBuilder builder = new StreamsBuilder();
    KStream<String, String> events =
        builder.<String, String>stream("seconds").processValues(() -> new Traffic(seconds));
    KStream<String, String> views = events.filterNot((user, event) -> isOrder(event));
    views.toTable(Materialized.as("last-views"));
    views
        .groupByKey()
        .windowedBy(TimeWindows.ofSizeAndGrace(ofMinutes(1), ofMinutes(1)))
        .count(Materialized.as("views-a-minute"));
    views
        .groupByKey()
        .windowedBy(SessionWindows.ofInactivityGapWithNoGrace(ofMinutes(10)))
        .count(Materialized.as("visits"));
    events
        .filter((user, event) -> isOrder(event))
        .join(views, String::concat, JoinWindows.ofTimeDifferenceWithNoGrace(ofMinutes(5)));

    Properties config = new Properties();
    config.put(StreamsConfig.APPLICATION_ID_CONFIG, "shop");
    config.put(StreamsConfig.STATE_DIR_CONFIG, args[0]);
    config.put(StreamsConfig.DEFAULT_KEY_SERDE_CLASS_CONFIG, Serdes.StringSerde.class);
    config.put(StreamsConfig.DEFAULT_VALUE_SERDE_CLASS_CONFIG, Serdes.StringSerde.class);
    try (TopologyTestDriver driver = new TopologyTestDriver(builder.build(), config)) {
      var text = Serdes.String().serializer();
      var clock = driver.createInputTopic("seconds", text, text);
      for (int second = 0; second < seconds; second += COMMIT_SECONDS) {
        clock.pipeInput("", "", Instant.ofEpochSecond(1_800_000_000L + second));
      }
      try (var rows = driver.<String, String>getTimestampedKeyValueStore("last-views").all()) {
        // Kafka Streams stores the time in eight bytes before the value.
        rows.forEachRemaining(
            row ->
                System.out.println(
                    row.key
                        + " "
                        + HexFormat.of().toHexDigits(row.value.timestamp())
                        + row.value.value()));
      }
    }
  }

  private static boolean isOrder(String event) {
    return event != null && event.startsWith("{\"cents");
  }

  /**
   * The test driver commits and flushes after every record, where a real application does every 30
   * seconds. So each record of the input unfolds into 30 seconds of events.
   */
  private static final class Traffic extends ContextualFixedKeyProcessor<String, String, String> {
    private final Random random = new Random(1);
    private final int users;

    Traffic(int seconds) {
      users = 5 * seconds;
    }

    @Override
    public void process(FixedKeyRecord<String, String> start) {
      for (int millis = 0; millis < 1000 * COMMIT_SECONDS; millis += MILLIS_BETWEEN_VIEWS) {
        String user = "user-" + (int) (Math.pow(random.nextDouble(), 3) * users);
        String page =
            "{\"page\":\"/items/%d\",\"query\":\"%s\",\"session\":\"%x\"}"
                .formatted(
                    random.nextInt(5000), "shoes ".repeat(random.nextInt(12)), random.nextLong());
        emit(user, random.nextInt(50) == 0 ? null : page, start.timestamp() + millis);
        if (random.nextInt(10) == 0) {
          emit(user, "{\"cents\":" + random.nextInt(20_000) + "}", start.timestamp() + millis);
        }
      }
    }

    private void emit(String user, String event, long time) {
      context().forward(InternalFixedKeyRecordFactory.create(new Record<>(user, event, time)));
    }
  }
}
