package dev.kvbench.internal.scenario;

import static dev.kvbench.internal.scenario.ScenarioRules.require;

import dev.kvbench.api.internal.Names;

/** Refuses the keys that could not be told apart, or that do not suit a scenario's operations. */
final class KeyRules {
  private KeyRules() {}

  static void check(Scenario scenario) {
    KeyParts parts = scenario.data().keyParts();
    if (parts == null) {
      checkSize(scenario);
      checkOrder(scenario);
      require(!scenario.picksByParts(), "the pattern 'parts' needs key-parts to say what they are");
    } else {
      require(
          scenario.data().longestKey() <= Parameter.LONGEST_KEY,
          "the sizes of key-parts add up to over the limit of 1 MiB a key");
      parts.parts().forEach(part -> checkSize(scenario, parts, part));
      checkOperations(scenario, parts);
      for (int stage = 1; stage <= scenario.lastStage(); stage++) {
        checkPrefix(scenario.stage(stage), parts);
      }
      if (parts.grows()) {
        checkTime(scenario);
      }
    }
  }

  private static void checkSize(Scenario scenario) {
    Dataset data = scenario.data();
    KeyFormat format = data.keyFormat();
    long keys = scenario.indexLimit();
    int least = format.leastSize(keys);
    require(
        data.keySize().isFixed() || format.mayVary(),
        "key-size "
            + data.keySize()
            + " needs key-format decimal, k-decimal, big-endian or little-endian, since "
            + Names.of(format)
            + " keys copy another tool's");
    require(
        data.keySize().min() >= least,
        "key-size "
            + data.keySize()
            + " is too small for "
            + keys
            + " "
            + Names.of(format)
            + " keys; use at least "
            + least);
    require(data.numberBytes() >= least, keys + " keys are too many for a key-size that varies");
    require(
        format != KeyFormat.BENCHTOOL_HEX || keys <= 1L << 32,
        "benchtool-hex has 4294967296 keys at most, not " + keys);
  }

  private static void checkOrder(Scenario scenario) {
    KeyFormat format = scenario.data().keyFormat();
    require(
        !scenario.has(Operation.PREFIX) || format.hasPrefixes(),
        "prefix needs key-format decimal, k-decimal or benchtool, not " + Names.of(format));
    require(
        !scenario.has(Operation.DELETE_RANGE, Operation.TRANSFER) || format.sortsByIndex(),
        "delete-range and transfer need key-format decimal, k-decimal, benchtool or big-endian, not "
            + Names.of(format));
  }

  private static void checkSize(Scenario scenario, KeyParts parts, KeyPart part) {
    long values =
        part.count()
            + (part.grows()
                ? Growth.timeAfter(scenario, scenario.lastStage()) / part.growsEvery()
                : 0);
    int least = KeyFormat.DECIMAL.leastSize(values);
    String subject = "key part " + Names.quote(part.name());
    require(
        part.size().min() >= least,
        subject
            + ": size "
            + part.size()
            + " is too small for "
            + (part.grows() ? "up to " : "")
            + values
            + " values; use at least "
            + least);
    require(
        !part.grows() || values <= parts.mostWindows(),
        subject + " would grow to too many keys; raise its grows-every");
  }

  private static void checkOperations(Scenario scenario, KeyParts parts) {
    require(
        !scenario.has(Operation.INSERT),
        "key-parts leave no keys to insert; let a part grow with grows-every, and use put");
    require(
        !scenario.has(Operation.TRANSFER)
            || !(parts.grows() || scenario.has(Operation.DELETE_RANGE)),
        "transfer needs accounts that stay, so with key-parts no part may grow and no range may be deleted");
  }

  private static void checkPrefix(Phase phase, KeyParts parts) {
    int count = parts.parts().size();
    if (phase.mix().has(Operation.PREFIX, Operation.DELETE_RANGE)) {
      require(
          count > 1,
          "prefix and delete-range need two key-parts at least; in a flag, slashes divide the parts and a comma makes a sweep");
      require(
          phase.prefixes().parts() < count,
          "prefix-parts "
              + phase.prefixes().parts()
              + " must be less than the "
              + count
              + " key-parts");
    }
  }

  /** How far a timed phase got differs between engines, so no later one could go on from there. */
  private static void checkTime(Scenario scenario) {
    boolean known = true;
    for (Phase phase : scenario.phases()) {
      require(
          known || phase.mix().isWholeStore(),
          "phase "
              + Names.quote(phase.name())
              + " cannot know how far the keys have grown; give the phases before it that write a count of operations, not a duration");
      known &= !Growth.passesIn(phase) || phase.extent().duration() == null;
    }
  }
}
