package dev.kvbench.internal.scenario;

import dev.kvbench.api.internal.Names;
import java.util.List;
import java.util.Map;

/** The named presets of the scenario model. */
public enum Workload {
  WRITE,
  OVERWRITE,
  READ,
  READ_MISSING,
  MIXED,
  WRITE_THEN_READ,
  READ_MODIFY_WRITE,
  DELETE,
  SEEK,
  RANGE,
  SCAN,
  MERGE,
  COMPACT,
  MULTI_GET,
  PREFIX,
  REVERSE_RANGE,
  DELETE_RANGE,
  TRANSFER;

  boolean loads() {
    return this != WRITE && this != WRITE_THEN_READ && this != MERGE;
  }

  List<Outline.Step> steps(double readRatio) {
    return switch (this) {
      case WRITE, OVERWRITE -> only(Mix.of(Operation.PUT));
      case READ -> only(Mix.of(Operation.GET));
      case READ_MISSING -> only(Mix.of(Operation.GET_MISSING));
      case MIXED -> only(new Mix(Map.of(Operation.GET, readRatio, Operation.PUT, 1 - readRatio)));
      case WRITE_THEN_READ ->
          List.of(
              new Outline.Step(
                  "write", Mix.of(Operation.PUT), Values.NONE.with(Parameter.SETTLE, "false")),
              new Outline.Step("read", Mix.of(Operation.GET), Values.NONE));
      default -> only(Mix.of(Operation.valueOf(name())));
    };
  }

  private List<Outline.Step> only(Mix mix) {
    return List.of(new Outline.Step(Names.of(this), mix, Values.NONE));
  }
}
