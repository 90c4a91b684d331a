package dev.kvbench.engine.tidesdb.internal;

import dev.kvbench.api.Deviation;
import dev.kvbench.api.spi.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** What a comparison should mention about a configuration that TidesDB honours. */
final class Caveats {
  /** The version that is known to have the fault which {@link TidesStore#close} describes. */
  private static final String LOSES_OVERLAPPING_COMMITS = "10.2.1";

  /** A quarter of TidesDB's default. */
  private static final int AMPLE_OPEN_FILES = 256;

  private Caveats() {}

  static List<Deviation> of(String version, ToDoubleFunction<Field> value) {
    List<Deviation> notes = new ArrayList<>();
    boolean outlastsTheProcess = value.applyAsDouble(Field.MEMTABLE_SYNC_MODE) != 0;
    if (outlastsTheProcess && version.startsWith(LOSES_OVERLAPPING_COMMITS)) {
      notes.add(
          note(
                  Setting.DURABILITY.key(),
                  "when several threads write, a crash of TidesDB "
                      + LOSES_OVERLAPPING_COMMITS
                      + " can lose acknowledged writes")
              .onlyWithSeveralWriters());
    }
    if (outlastsTheProcess && value.applyAsDouble(Field.KEEP_VALUES_INLINE) == 0) {
      notes.add(
          note(
                  Setting.VALUE_SEPARATION.key(),
                  "unless durability is buffered, TidesDB syncs each separated value on its own")
              .onlyForValuesFrom(
                  Math.round(value.applyAsDouble(Field.VALUE_SEPARATION_THRESHOLD))));
    }
    long longestInline =
        value.applyAsDouble(Field.KEEP_VALUES_INLINE) != 0
            ? Long.MAX_VALUE
            : Math.round(value.applyAsDouble(Field.VALUE_SEPARATION_THRESHOLD));
    long quarterNode = Math.round(value.applyAsDouble(Field.BTREE_KLOG_BLOCK_SIZE)) / 4;
    if (quarterNode > 0 && longestInline > quarterNode) {
      notes.add(
          note(
                  Field.BTREE_KLOG_BLOCK_SIZE.key(),
                  "TidesDB advises nodes of four times the longest value that is not separated,"
                      + " and these have "
                      + 4 * quarterNode
                      + " bytes")
              .onlyForValuesFrom(quarterNode + 1));
    }
    long openFiles = Math.round(value.applyAsDouble(Field.MAX_OPEN_SSTABLES));
    if (openFiles < AMPLE_OPEN_FILES) {
      notes.add(
          note(
              Field.MAX_OPEN_SSTABLES.key(),
              "this option or ulimit -n holds TidesDB to "
                  + openFiles
                  + " open files. Once it has more, its reads and compactions fail"));
    }
    return notes;
  }

  private static Deviation note(String setting, String reason) {
    return new Deviation(setting, null, reason);
  }
}
