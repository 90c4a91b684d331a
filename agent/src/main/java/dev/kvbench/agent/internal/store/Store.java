package dev.kvbench.agent.internal.store;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.trace.Recorder;
import dev.kvbench.internal.trace.RocksDbFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The database in one folder, over all the times that it is opened. */
public final class Store {
  /** Stands for all spaces of a store. */
  public static final int ANY_SPACE = -1;

  private static final Bytes OPEN_END = new Bytes();

  final Set<Walk> walks = ConcurrentHashMap.newKeySet();

  private final Recorder recorder;
  private final Path folder;
  private final RocksDbFolder files;
  private final Map<Integer, Family> families = new ConcurrentHashMap<>();
  private final Map<String, Family> emptied = new HashMap<>();
  private String identity = "";
  private long sequence;
  private int openings;
  private volatile @Nullable Integer defaultSpace;

  private record Family(String name, int space) {}

  Store(Recorder recorder, Path folder) {
    this.recorder = recorder;
    this.folder = folder;
    this.files = new RocksDbFolder(folder);
  }

  /** Returns where its calls go. */
  public Recorder recorder() {
    return recorder;
  }

  /** Returns the space of the column family with that id, or null if it has none. */
  public @Nullable Integer space(int id) {
    return id == 0 ? defaultSpace : spaceOf(families.get(id));
  }

  /** Gives a column family a space. An emptied one serves again, unless there are rows to load. */
  public synchronized int add(int id, String name, boolean hasRows) {
    Family family = emptied.remove(name);
    if (family == null || hasRows) {
      family = new Family(name, recorder.space(folder.toString(), name));
    }
    families.put(id, family);
    defaultSpace = spaceOf(families.get(0));
    return family.space();
  }

  /** Deletes the rows of a column family. */
  public synchronized void drop(int id) {
    Family family = families.remove(id);
    if (family != null) {
      defaultSpace = spaceOf(families.get(0));
      interruptWalks(family.space());
      recorder.call().deleteRange(family.space(), OPEN_END, OPEN_END).commit();
      emptied.put(family.name(), family);
    }
  }

  /** Keeps the newest OPTIONS file, and notes what a replay cannot do as it says. */
  public void keepOptions() {
    String text = files.options();
    if (text.isEmpty()) {
      recorder.note("A store had no OPTIONS file that could be read.");
    } else {
      recorder.options(folder.toString(), text);
      Caveats.ofOptions(text).forEach(recorder::note);
    }
  }

  /** Enters this thread's walks in a space, which its next write would otherwise overtake. */
  public void interruptWalks(int space) {
    if (!walks.isEmpty()) {
      walks.forEach(walk -> walk.interrupt(space));
    }
  }

  void endWalks() {
    walks.forEach(Walk::end);
  }

  /** A store that was replaced or written to while it was closed starts anew. */
  synchronized void opened(long newSequence) {
    String found = files.identity();
    if (openings++ == 0 && (!found.equals(identity) || newSequence != sequence)) {
      clear();
    }
    identity = found;
    sequence = newSequence;
  }

  /** Returns whether this was the last of its openings. */
  synchronized boolean closed(long lastSequence) {
    endWalks();
    sequence = Math.max(sequence, lastSequence);
    return --openings == 0;
  }

  boolean clearIfGone() {
    boolean gone = Files.notExists(folder.resolve("CURRENT"));
    if (gone) {
      clear();
    }
    return gone;
  }

  synchronized void clear() {
    families.keySet().forEach(this::drop);
  }

  private static @Nullable Integer spaceOf(@Nullable Family family) {
    return family == null ? null : family.space();
  }
}
