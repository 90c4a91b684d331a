package dev.kvbench.internal.scenario;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The operations of a phase, each with a positive weight. */
public record Mix(Map<Operation, Double> weights) implements Serializable {
  /** Drops the operations of weight 0 and fixes the order of the rest. */
  public Mix {
    Map<Operation, Double> positive = new TreeMap<>(weights);
    positive.values().removeIf(weight -> weight <= 0);
    if (positive.isEmpty()) {
      throw new IllegalArgumentException("a mix needs an operation with a weight above 0");
    }
    if (positive.size() > 1 && positive.keySet().stream().anyMatch(Operation::isWholeStore)) {
      throw new IllegalArgumentException(
          "scan and compact cannot be mixed with other operations; give them a phase of their own");
    }
    weights = Collections.unmodifiableMap(positive);
  }

  /** Collects weights as the user wrote them, in a flag or in a suite. */
  public static final class Weights {
    private final Map<Operation, Double> numbers = new HashMap<>();
    private int percentages;

    /** Starts with none. */
    public Weights() {}

    /** Adds an operation's weight, such as {@code 8} or {@code 95%}, and returns this. */
    public Weights add(String name, String weight) {
      double number = Quantities.number("the weight of " + name, weight, 0, 1e9);
      if (numbers.put(Names.parse("operation", Operation.class, name), number) != null) {
        throw new IllegalArgumentException("the mix names " + Names.quote(name) + " twice");
      }
      percentages += weight.endsWith("%") ? 1 : 0;
      return this;
    }

    /** Returns their mix. */
    public Mix mix() {
      if (percentages != 0 && percentages != numbers.size()) {
        throw new IllegalArgumentException("write all weights of a mix as percentages, or none");
      }
      return new Mix(numbers);
    }
  }

  /** Reads a flag's mix, such as {@code get=8,put=1}. A colon serves too, and no weight means 1. */
  public static Mix parse(String text) {
    Weights weights = new Weights();
    for (String entry : text.split(",", -1)) {
      String[] halves = entry.split("[=:]", 2);
      weights.add(halves[0].strip(), halves.length == 1 ? "1" : halves[1].strip());
    }
    return weights.mix();
  }

  /** Returns the mix of one operation. */
  public static Mix of(Operation operation) {
    return new Mix(Map.of(operation, 1.0));
  }

  /** Returns whether any of these operations is in the mix. */
  public boolean has(Operation... operations) {
    return Arrays.stream(operations).anyMatch(weights::containsKey);
  }

  /** Returns whether the mix is this operation alone. */
  public boolean isOnly(Operation operation) {
    return weights.size() == 1 && has(operation);
  }

  /** Returns whether any operation changes the store. */
  public boolean writes() {
    return weights.keySet().stream().anyMatch(Operation::writes);
  }

  /** Returns whether any operation replaces a key's value. */
  public boolean puts() {
    return has(Operation.PUT, Operation.INSERT, Operation.READ_MODIFY_WRITE);
  }

  /** Returns whether any operation removes keys. */
  public boolean deletes() {
    return has(Operation.DELETE, Operation.DELETE_RANGE);
  }

  /** Returns whether any operation has an answer. */
  public boolean reads() {
    return weights.keySet().stream().anyMatch(Operation::reads);
  }

  /** Returns whether any operation reads rows through a cursor. */
  public boolean walks() {
    return weights.keySet().stream().anyMatch(Operation::walks);
  }

  /** Returns whether any operation needs data. */
  boolean needsData() {
    return weights.keySet().stream().anyMatch(Operation::needsData);
  }

  /** Returns whether the phase is one pass over the store, whatever its count or time. */
  public boolean isWholeStore() {
    return has(Operation.SCAN, Operation.COMPACT);
  }

  /**
   * Returns whether it has different kinds of write, whose order decides whether a key is there.
   */
  public boolean orderMatters() {
    return Stream.of(
                has(Operation.PUT, Operation.READ_MODIFY_WRITE), deletes(), has(Operation.MERGE))
            .filter(kind -> kind)
            .count()
        > 1;
  }

  /** Returns an operation's share, from 0 to 1. */
  public double share(Operation operation) {
    return weights.getOrDefault(operation, 0.0)
        / weights.values().stream().mapToDouble(each -> each).sum();
  }

  @Override
  public String toString() {
    return weights.entrySet().stream()
        .map(each -> Names.of(each.getKey()) + ":" + Quantities.plain(each.getValue()))
        .collect(Collectors.joining(" "));
  }
}
