package dev.kvbench.internal.tune;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A value of each option, as its index on the option's axis. */
record Candidate(List<Axis> axes, List<Integer> indexes) {
  /** Returns the one with these settings, and otherwise the defaults. */
  static Candidate of(List<Axis> axes, Map<String, String> changes) {
    List<Integer> indexes = new ArrayList<>();
    for (Axis axis : axes) {
      String value = changes.get(axis.name());
      if (value != null && !axis.values().contains(value)) {
        throw new IllegalArgumentException(
            "the search that is resumed tried "
                + axis.name()
                + "="
                + value
                + ", which this one cannot");
      }
      indexes.add(value == null ? axis.home() : axis.values().indexOf(value));
    }
    return new Candidate(axes, List.copyOf(indexes));
  }

  int at(int axis) {
    return indexes.get(axis);
  }

  Candidate with(int axis, int index) {
    List<Integer> changed = new ArrayList<>(indexes);
    changed.set(axis, index);
    return new Candidate(axes, List.copyOf(changed));
  }

  /** Returns it with one option back at its default. */
  Candidate without(int axis) {
    return with(axis, axes.get(axis).home());
  }

  /** Returns the axes on which it is not at the default. */
  IntStream changed() {
    return IntStream.range(0, axes.size()).filter(axis -> at(axis) != axes.get(axis).home());
  }

  /** Returns its settings that are not the defaults. */
  Map<String, String> changes() {
    Map<String, String> changes = new LinkedHashMap<>();
    changed()
        .forEach(axis -> changes.put(axes.get(axis).name(), axes.get(axis).values().get(at(axis))));
    return changes;
  }
}
