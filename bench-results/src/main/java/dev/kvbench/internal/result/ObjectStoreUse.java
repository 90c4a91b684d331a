package dev.kvbench.internal.result;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a trial asked of an object store, from open until it had settled.
 *
 * @param requests by kind: get, head, list, put, delete
 * @param storedBytes the size of its objects after the close
 * @param cost of the requests and the bytes received, in the currency of the user's prices; null
 *     without those prices
 * @param monthlyStorageCost of the stored bytes; null without that price
 */
public record ObjectStoreUse(
    Map<String, Long> requests,
    long sentBytes,
    long receivedBytes,
    @Nullable Long storedBytes,
    @Nullable Double cost,
    @Nullable Double monthlyStorageCost) {
  /** The kinds of request, as {@link #requests} names them. */
  public static final List<String> KINDS = List.of("get", "head", "list", "put", "delete");

  private static final List<String> COUNTERS =
      List.of("objectGets", "objectHeads", "objectLists", "objectPuts", "objectDeletes");
  private static final double GIB = 1 << 30;
  private static final double REQUESTS_PER_PRICE = 1000;

  /** Reads an engine's counters and settings. There is none unless it counts requests. */
  public static Optional<ObjectStoreUse> of(
      Map<String, Long> statistics, Map<String, String> settings, @Nullable Long storedBytes) {
    if (!statistics.keySet().containsAll(COUNTERS)) {
      return Optional.empty();
    }
    Map<String, Long> requests = new LinkedHashMap<>();
    for (int i = 0; i < KINDS.size(); i++) {
      requests.put(KINDS.get(i), statistics.getOrDefault(COUNTERS.get(i), 0L));
    }
    long received = statistics.getOrDefault("objectReceivedBytes", 0L);
    // S3 bills a HEAD as a GET and a LIST as a PUT, and a DELETE is free.
    Optional<Double> cost =
        List.of(
                priced(settings, "get", thousands(requests, "get", "head")),
                priced(settings, "put", thousands(requests, "put", "list")),
                priced(settings, "transfer", (double) received / GIB))
            .stream()
            .flatMap(Optional::stream)
            .reduce(Double::sum);
    return Optional.of(
        new ObjectStoreUse(
            requests,
            statistics.getOrDefault("objectSentBytes", 0L),
            received,
            storedBytes,
            cost.orElse(null),
            Optional.ofNullable(storedBytes)
                .flatMap(bytes -> priced(settings, "storage", (double) bytes / GIB))
                .orElse(null)));
  }

  private static double thousands(Map<String, Long> requests, String one, String other) {
    return (double) (requests.getOrDefault(one, 0L) + requests.getOrDefault(other, 0L))
        / REQUESTS_PER_PRICE;
  }

  private static Optional<Double> priced(Map<String, String> settings, String what, double amount) {
    return Optional.ofNullable(settings.get("price." + what))
        .filter(price -> price.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?"))
        .map(price -> Double.parseDouble(price) * amount);
  }
}
