package dev.kvbench.engine.lmdb.internal;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Deviation;
import dev.kvbench.api.Durability;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.OptionText;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.lmdbjava.EnvFlags;

/** The common settings and LMDB's own options. */
final class Configuration {
  private static final String MAP_SIZE = "map_size";
  private static final String MAX_READERS = "max_readers";
  private static final String GLUE = "native-glue";
  private static final Map<String, EnvFlags> FLAGS =
      new TreeMap<>(
          Map.of(
              "no_mem_init", EnvFlags.MDB_NOMEMINIT,
              "no_meta_sync", EnvFlags.MDB_NOMETASYNC,
              "no_read_ahead", EnvFlags.MDB_NORDAHEAD,
              "write_map", EnvFlags.MDB_WRITEMAP));

  /** What LMDB is, whatever it is asked for. */
  private static final List<Deviation> FIXED =
      List.of(
          new Deviation("compression", "none", "LMDB does not compress"),
          new Deviation("memtable-size", "n/a", "LMDB has no memtable"),
          new Deviation("block-cache-size", "n/a", "LMDB reads from the system's page cache"),
          new Deviation("background-threads", "n/a", "LMDB does no background work"),
          new Deviation("bloom-filters", "false", "LMDB has no bloom filters"),
          new Deviation("bloom-fpr", "n/a", "LMDB has no bloom filters"),
          new Deviation("value-separation", "off", "LMDB has no value log"));

  private final StoreOptions options;
  private final Library library;

  /** Without this flag a read transaction would belong to the thread that began it. */
  private final Set<EnvFlags> flags = EnumSet.of(EnvFlags.MDB_NOTLS);

  private OptionalLong mapBytes = OptionalLong.empty();

  /** Each session that has read takes one, and so does each cursor and snapshot. */
  private int maxReaders = 4096;

  private boolean glueWanted = true;

  Configuration(StoreOptions options, Library library) {
    this.options = options;
    this.library = library;
    if (!syncsCommits()) {
      flags.add(EnvFlags.MDB_NOSYNC);
    }
    options.engineOptions().forEach(this::set);
  }

  List<Deviation> deviations() {
    List<Deviation> deviations = new ArrayList<>(FIXED);
    deviations.removeIf(
        each -> Objects.equals(each.substitute(), options.common().get(each.setting())));
    Consumer<String> mention = reason -> deviations.add(new Deviation("durability", null, reason));
    if (options.durability() == Durability.BUFFERED) {
      mention.accept("LMDB does not buffer, so it does the work of process");
    }
    if (!syncsCommits()) {
      mention.accept(
          "a power cut can corrupt LMDB's whole store, not only lose its last writes, unless"
              + " durability is fsync");
    }
    if (flags.contains(EnvFlags.MDB_NOMETASYNC)) {
      mention.accept(
          syncsCommits()
              ? "with no_meta_sync a power cut can undo LMDB's last commit"
              : "LMDB's no_meta_sync has no effect unless durability is fsync");
    }
    if (glueWanted && library.glue() == null) {
      String reason = "LMDB is slower without kvbench's native glue: " + library.glueProblem();
      deviations.add(new Deviation(GLUE, "false", reason));
    }
    return deviations;
  }

  boolean syncsCommits() {
    return options.durability() == Durability.FSYNC;
  }

  boolean glued() {
    return glueWanted && library.glue() != null;
  }

  Library library() {
    return library;
  }

  EnvFlags[] flags() {
    return flags.toArray(EnvFlags[]::new);
  }

  /** Returns the size of the map, if the user chose one. */
  OptionalLong mapBytes() {
    return mapBytes;
  }

  int maxReaders() {
    return maxReaders;
  }

  Map<String, String> inForce(long actualMapBytes) {
    Map<String, String> settings = new LinkedHashMap<>(options.common());
    FIXED.forEach(each -> settings.put(each.setting(), requireNonNull(each.substitute())));
    if (syncsCommits() && flags.contains(EnvFlags.MDB_NOMETASYNC)) {
      // Power loss may then undo the last commit.
      settings.put("durability", OptionText.of(Durability.PROCESS));
    }
    settings.put(MAP_SIZE, Long.toString(actualMapBytes));
    settings.put(MAX_READERS, Integer.toString(maxReaders));
    FLAGS.forEach((name, flag) -> settings.put(name, Boolean.toString(flags.contains(flag))));
    settings.put(GLUE, Boolean.toString(glued()));
    return settings;
  }

  private void set(String given, String text) {
    String name = OptionText.normalise(given).replace('-', '_');
    EnvFlags flag = FLAGS.get(name);
    if (flag != null) {
      if (OptionText.flag(name, text)) {
        flags.add(flag);
      }
    } else if (name.equals(MAP_SIZE)) {
      mapBytes = OptionalLong.of(OptionText.size(name, text, 64 << 10, 1L << 46));
    } else if (name.equals(MAX_READERS)) {
      maxReaders = (int) OptionText.count(name, text, 1, 1 << 20);
    } else if (OptionText.normalise(given).equals(GLUE)) {
      glueWanted = OptionText.flag(GLUE, text);
    } else {
      List<String> known = new ArrayList<>(List.of(MAP_SIZE, MAX_READERS, GLUE));
      known.addAll(FLAGS.keySet());
      known.addAll(options.common().keySet());
      throw OptionText.unknown("lmdb option", given, known);
    }
  }
}
