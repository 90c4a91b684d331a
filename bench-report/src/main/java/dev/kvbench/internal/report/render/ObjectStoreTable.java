package dev.kvbench.internal.report.render;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.render.Table.Column;
import dev.kvbench.internal.result.ObjectStoreUse;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Trial;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the contenders on an object store asked of it, and what that costs. */
final class ObjectStoreTable {
  static final List<Amount> AMOUNTS =
      Stream.concat(
              ObjectStoreUse.KINDS.stream().map(ObjectStoreTable::requests),
              Stream.of(
                  new Amount("sent", "objectSentBytes", ObjectStoreUse::sentBytes, Formats::bytes),
                  new Amount(
                      "received",
                      "objectReceivedBytes",
                      ObjectStoreUse::receivedBytes,
                      Formats::bytes),
                  new Amount(
                      "stored", "objectStoredBytes", ObjectStoreUse::storedBytes, Formats::bytes),
                  new Amount(
                      "storage/month",
                      "objectMonthlyStorageCost",
                      ObjectStoreUse::monthlyStorageCost,
                      ObjectStoreTable::money),
                  new Amount("cost", "objectCost", ObjectStoreUse::cost, ObjectStoreTable::money)))
          .toList();

  /** One figure, with its heading here and its name in results.csv. */
  record Amount(
      String heading,
      String name,
      Function<ObjectStoreUse, @Nullable Number> read,
      DoubleFunction<String> format) {
    Optional<Double> of(Trial trial) {
      return Optional.ofNullable(trial.objectStore()).map(read).map(Number::doubleValue);
    }
  }

  private ObjectStoreTable() {}

  static Table of(Run run) {
    List<Column> columns = new ArrayList<>();
    Stream.of("scenario", "contender").map(Column::words).forEach(columns::add);
    AMOUNTS.forEach(amount -> columns.add(Column.figures(amount.heading())));
    columns.add(Column.figures("cost/1M ops"));
    List<List<Cell>> rows = new ArrayList<>();
    for (Contest contest : run.contests()) {
      for (Side side : contest.measuredSides()) {
        if (side.measured().get(0).objectStore() != null) {
          List<String> row = new ArrayList<>(List.of(contest.name(), side.contender()));
          AMOUNTS.forEach(
              each -> row.add(side.typical(each::of).map(each.format()::apply).orElse("")));
          row.add(
              side.typical(ObjectStoreTable::perMillion).map(ObjectStoreTable::money).orElse(""));
          rows.add(row.stream().map(Cell::of).toList());
        }
      }
    }
    boolean priced = rows.stream().anyMatch(row -> !row.get(row.size() - 1).text().isEmpty());
    String caption =
        "A trial's requests and bytes from open until it had settled, without the load. "
            + (priced
                ? "Cost is of the requests and the bytes received, at your prices; one that you did not give counts as 0."
                : "For a cost, set LABEL.price.get and LABEL.price.put, each for 1,000 requests.");
    return new Table("Object store", caption, columns, rows).grouped(1).withoutEmptyColumns();
  }

  private static Amount requests(String kind) {
    String heading = kind.toUpperCase(Locale.ROOT);
    return new Amount(
        heading,
        "object" + heading.charAt(0) + kind.substring(1) + "s",
        use -> use.requests().get(kind),
        count -> Formats.count(Math.round(count)));
  }

  private static Optional<Double> perMillion(Trial trial) {
    double operations =
        trial.operations().values().stream().mapToDouble(OperationResult::count).sum();
    return Optional.ofNullable(trial.objectStore())
        .map(ObjectStoreUse::cost)
        .map(cost -> cost / operations * 1e6);
  }

  private static String money(double amount) {
    return Quantities.plain(BigDecimal.valueOf(amount).round(new MathContext(3)).doubleValue());
  }
}
