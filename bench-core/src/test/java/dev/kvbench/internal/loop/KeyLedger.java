package dev.kvbench.internal.loop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Script;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * The keys that a scenario leaves, from the bytes of its operations alone. It shares nothing with
 * the loop, the checks or an engine, so it can disagree with them.
 */
final class KeyLedger {
  private final Generator generator;
  private final NavigableSet<String> keys = new TreeSet<>();

  KeyLedger(Generator generator) {
    this.generator = generator;
  }

  /** Strings of Latin-1 sort as their unsigned bytes do. */
  static String text(Bytes key) {
    return new String(key.toArray(), ISO_8859_1);
  }

  /** Plays the threads one by one: where the order of writes matters, a key has one writer. */
  void play(int stage) {
    for (int thread = 0; thread < generator.scenario().stage(stage).threads(); thread++) {
      Script script = generator.script(stage, thread);
      boolean writes = script.share().phase().mix().writes();
      for (long left = writes ? script.share().operations() : 0; left > 0; left--) {
        switch (script.next()) {
          case PUT, INSERT, MERGE, READ_MODIFY_WRITE -> keys.add(text(script.key()));
          case DELETE -> keys.remove(text(script.key()));
          case DELETE_RANGE -> keys.subSet(text(script.from()), text(script.to())).clear();
          default -> {}
        }
      }
    }
  }

  List<String> keys() {
    return List.copyOf(keys);
  }
}
