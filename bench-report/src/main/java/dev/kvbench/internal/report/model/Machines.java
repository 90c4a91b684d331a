package dev.kvbench.internal.report.model;

import dev.kvbench.internal.result.Environment;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Writes a machine's description for people. */
public final class Machines {
  private Machines() {}

  /** Returns what is known of a machine, by the name of each fact. */
  public static Map<String, String> facts(Environment machine) {
    Map<String, String> facts = new LinkedHashMap<>();
    BiConsumer<String, Optional<String>> add =
        (name, value) -> value.ifPresent(each -> facts.put(name, each));
    add.accept("processor", Optional.ofNullable(machine.cpu()));
    add.accept(
        "cores", Optional.ofNullable(machine.cores()).map(cores -> Formats.count(cores, "core")));
    add.accept(
        "memory",
        Optional.ofNullable(machine.memoryBytes())
            .map(bytes -> Formats.bytes(bytes.doubleValue())));
    add.accept("file system", Optional.ofNullable(machine.fileSystem()));
    add.accept("system", Optional.ofNullable(machine.os()));
    add.accept("Java", Optional.ofNullable(machine.java()));
    return facts;
  }

  /** Returns the hardware in one line, which is empty if nothing is known. */
  public static String describe(Environment machine) {
    Map<String, String> facts = facts(machine);
    facts.keySet().removeAll(Set.of("system", "Java"));
    return String.join(", ", facts.values());
  }
}
