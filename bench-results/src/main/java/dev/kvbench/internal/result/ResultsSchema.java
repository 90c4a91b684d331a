package dev.kvbench.internal.result;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kvbench.api.internal.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes the tree of a file that was edited, or written by a script, fit the records: it supplies
 * what follows from the rest, and refuses what would otherwise be read as null or 0.
 */
final class ResultsSchema {
  private ResultsSchema() {}

  /** An object of the file, with its place for messages. */
  private record Part(ObjectNode node, String path) {
    static Part of(JsonNode node, String path) {
      if (node instanceof ObjectNode object) {
        return new Part(object, path);
      }
      throw new IllegalArgumentException(path + " must be an object");
    }

    String pathOf(String name) {
      return path.isEmpty() ? name : path + "." + name;
    }

    Optional<Part> child(String name) {
      return node.hasNonNull(name)
          ? Optional.of(of(node.get(name), pathOf(name)))
          : Optional.empty();
    }

    Part childOrEmpty(String name) {
      return child(name).orElseGet(() -> new Part(node.putObject(name), pathOf(name)));
    }

    List<Part> elements(String name) {
      JsonNode list = node.path(name);
      return IntStream.range(0, list.isArray() ? list.size() : 0)
          .mapToObj(index -> of(list.get(index), pathOf(name) + "[" + index + "]"))
          .toList();
    }

    void supply(String name, Object value) {
      if (!node.hasNonNull(name)) {
        if (value instanceof Number number) {
          node.put(name, number.intValue());
        } else if (value instanceof Boolean flag) {
          node.put(name, flag);
        } else {
          node.put(name, value.toString());
        }
      }
    }

    String text(String name) {
      JsonNode value = node.path(name);
      if (!value.isValueNode() || value.isNull() || value.asText().isBlank()) {
        throw new IllegalArgumentException(pathOf(name) + " is missing");
      }
      return value.asText();
    }

    void amount(String name) {
      String text = text(name);
      double value = node.get(name).asDouble(Double.NaN);
      if (value < 0 || !Double.isFinite(value)) {
        throw new IllegalArgumentException(
            pathOf(name) + " must be a number of 0 or more, not " + Names.quote(text));
      }
    }
  }

  static void complete(ObjectNode tree) {
    Part root = new Part(tree, "");
    root.childOrEmpty("environment");
    List<Part> trials = root.elements("trials");
    Map<List<String>, String> seen = new HashMap<>();
    for (Part trial : trials) {
      trial(trial);
      JsonNode limit = trial.node.path("parameters").path(LatencyLimit.PARAMETER);
      if (!limit.isMissingNode() && !limit.isNull()) {
        // A search has several trials in a repeat.
        LatencyLimit.parse(limit.asText());
        continue;
      }
      String twin =
          seen.put(
              Stream.of("scenario", "contender", "repeat").map(trial::text).toList(), trial.path);
      if (twin != null) {
        throw new IllegalArgumentException(
            twin + " and " + trial.path + " have the same scenario, contender and repeat");
      }
    }
    run(root.childOrEmpty("run"), trials, tree.path("comparisons").path(0).path("baseline"));
  }

  private static void run(Part run, List<Part> trials, JsonNode comparedWith) {
    for (String name : List.of("contender", "scenario")) {
      if (!run.node.hasNonNull(name + "s")) {
        ArrayNode list = run.node.putArray(name + "s");
        trials.stream().map(trial -> trial.text(name)).distinct().forEach(list::add);
      }
    }
    JsonNode contenders = run.node.path("contenders");
    run.supply("kvbenchVersion", "unknown");
    run.supply("baseline", comparedWith.asText(contenders.path(contenders.size() - 1).asText()));
    run.supply(
        "repeats",
        trials.stream().mapToInt(trial -> trial.node.path("repeat").asInt()).max().orElse(0));
    for (Part claim : run.elements("published")) {
      List.of("scenario", "phase", "operation", "contender", "baseline").forEach(claim::text);
      claim.supply("label", "published");
      claim.amount("ratio");
    }
  }

  private static void trial(Part trial) {
    trial.text("scenario");
    trial.supply("engine", trial.text("contender"));
    trial.supply("repeat", 1);
    trial.supply("checked", trial.node.hasNonNull("data"));
    trial.node.put(
        "status",
        Names.parse(trial.pathOf("status"), Status.class, trial.text("status")).toString());
    trial.childOrEmpty("parameters");
    trial.child("data").ifPresent(data -> data.text("digest"));
    operations(trial);
    for (Part phase : trial.elements("phases")) {
      phase.supply("name", phase.path.substring(trial.path.length() + 1));
      phase.supply("threads", trial.node.path("parameters").path("threads").asInt(1));
      phase.amount("seconds");
      operations(phase);
    }
  }

  private static void operations(Part owner) {
    each(owner.childOrEmpty("operations"));
  }

  private static void each(Part operations) {
    for (Map.Entry<String, JsonNode> entry : operations.node.properties()) {
      Part operation = Part.of(entry.getValue(), operations.pathOf(entry.getKey()));
      operation.amount("count");
      operation.amount("perSecond");
      Stream.of("latencyNanos", "intendedLatencyNanos")
          .flatMap(name -> operation.child(name).stream())
          .forEach(latency -> latency.text("per"));
      operation.child("asWritten").ifPresent(ResultsSchema::each);
    }
  }
}
