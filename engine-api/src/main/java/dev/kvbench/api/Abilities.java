package dev.kvbench.api;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.spi.Engine;
import java.util.EnumMap;
import java.util.Map;

/**
 * Decides for each ability whether the engine is called, an emulation runs or the call is refused.
 */
final class Abilities {
  private final String engine;
  private final boolean snapshotCursor;
  private final Map<Ability, Support> declared = new EnumMap<>(Ability.class);

  Abilities(Engine engine, EngineInfo info, StoreOptions options) {
    this.engine = engine.name();
    this.snapshotCursor = info.has(Capability.SNAPSHOT_CURSOR);
    declared.putAll(engine.abilities(options));
    if (info.has(Capability.IN_MEMORY)) {
      declared.put(
          Ability.BACKUP,
          Support.unsupported(
              this.engine + " keeps nothing over a close, so no backup would open"));
    }
    Support reverse = declared.get(Ability.REVERSE_CURSOR);
    if (reverse != null && reverse.available()) {
      declared.putIfAbsent(Ability.BOUNDED_CURSOR, reverse);
    }
  }

  Support of(Ability ability) {
    Support own = declared.get(requireNonNull(ability, "the ability is null"));
    return own != null ? own : fallback(ability);
  }

  /** Whether the engine left this ability to the emulations of this package. */
  boolean lacks(Ability ability) {
    return !declared.containsKey(ability);
  }

  /** Whether the engine's method for this ability may be called. */
  boolean provides(Ability ability) {
    Support own = declared.get(ability);
    return own != null && own.available();
  }

  /** Refuses an unsupported ability, and returns whether the engine's method provides it. */
  boolean require(Ability ability) {
    Support own = declared.get(ability);
    if (own != null ? !own.available() : !canEmulate(ability)) {
      throw new UnsupportedException(of(ability).note());
    }
    return own != null;
  }

  /** Whether a backup must keep writers out, since no cursor would give it a view of one moment. */
  boolean backupStopsWrites() {
    return lacks(Ability.BACKUP) && !snapshotCursor;
  }

  private boolean canEmulate(Ability ability) {
    // Going backwards by reading forwards would cost the whole range for its last row.
    return ability != Ability.REVERSE_CURSOR && (ability != Ability.SNAPSHOT || snapshotCursor);
  }

  private Support fallback(Ability ability) {
    String note =
        switch (ability) {
          case MULTI_GET -> " has no multi-get, so each key is read by a get of its own";
          case BOUNDED_CURSOR ->
              " has no cursor bounds, so rows past the bound are read and dropped";
          case REVERSE_CURSOR -> " cannot read backwards";
          case DELETE_RANGE -> " has no range delete, so the keys are read and deleted in batches";
          case SNAPSHOT ->
              snapshotCursor
                  ? " has no snapshots, so a cursor stands in for one and each read is a seek"
                  : " has no snapshots";
          case TRANSACTION ->
              " has no transactions as it is opened, so they run one at a time under a lock that"
                  + " also stops other writes, and never conflict";
          case BACKUP ->
              " has no backup, so its rows are copied into a new store"
                  + (snapshotCursor ? "" : " while writes wait");
        };
    return canEmulate(ability)
        ? Support.emulated(engine + note)
        : Support.unsupported(engine + note);
  }
}
