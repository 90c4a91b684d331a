package dev.kvbench.internal.contract;

import static dev.kvbench.internal.contract.Data.EMPTY;
import static dev.kvbench.internal.contract.Data.key;
import static dev.kvbench.internal.contract.Data.text;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Capability;
import dev.kvbench.api.Direction;
import dev.kvbench.api.RangeCursor;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Cursors with bounds or a prefix, in one direction. */
final class RangeRules {
  private final Direction direction;

  private RangeRules(Direction direction) {
    this.direction = direction;
  }

  static void addTo(Contract contract) {
    new RangeRules(Direction.FORWARD).add(contract.needing(Ability.BOUNDED_CURSOR), "a bounded");
    new RangeRules(Direction.BACKWARD).add(contract.needing(Ability.REVERSE_CURSOR), "a backward");
  }

  private void add(Contract contract, String kind) {
    contract.add(kind + " cursor has its lower bound and not its upper", this::bounds);
    contract.add(kind + " cursor finds a prefix's keys and no others", this::prefixes);
    contract.add(kind + " cursor seeks within its range", this::seeks);
    contract.add(kind + " cursor's pages join without gap or overlap", this::pages);
    contract
        .needing(Capability.SNAPSHOT_CURSOR)
        .add(kind + " cursor sees no later write in any range", this::snapshot);
  }

  /** Bounds lie on keys in files and in memory, on deleted ones, between keys and beyond them. */
  private void bounds(Subject subject) {
    try (RangeCursor cursor = subject.rangeCursor()) {
      Span.ALL.expectRows(cursor, direction, subject.model(), 1);
      Span.between(key(1), key(2)).expectRows(cursor, direction, subject.model(), 1);
    }
    layer(subject);
    byte[] between = Data.join(key(8), new byte[1]);
    List<byte[]> bounds =
        List.of(EMPTY, text("a"), key(0), key(3), key(5), key(8), between, key(19), text("z"));
    try (RangeCursor cursor = subject.rangeCursor()) {
      for (byte[] from : bounds) {
        for (byte[] to : bounds) {
          Span.between(from, to).expectRows(cursor, direction, subject.model(), 4);
        }
      }
    }
  }

  private void prefixes(Subject subject) {
    List<byte[]> keys =
        List.of("\0", "a", "a\0", "ab", "a\377", "a\377\377", "b", "\200", "\377", "\377\377\0")
            .stream()
            .map(Data::text)
            .toList();
    Writes writes = new Writes();
    keys.forEach(key -> writes.put(key, key));
    subject.write(writes.put(subject.longKey(), EMPTY));
    subject.store().flush();
    try (RangeCursor cursor = subject.rangeCursor()) {
      for (byte[] prefix : subject.model().keySet()) {
        Span.prefix(prefix).expectRows(cursor, direction, subject.model(), 2);
      }
      Span.prefix(text("aa")).expectRows(cursor, direction, subject.model(), 2);
    }
  }

  private void seeks(Subject subject) {
    layer(subject);
    try (RangeCursor cursor = subject.rangeCursor()) {
      for (Span span : List.of(Span.between(key(2), key(15)), Span.ALL)) {
        for (int target : new int[] {10, 3, 14, 15, 99, 2, 0, 5, 5, 19}) {
          span.expectRows(cursor, direction, subject.model(), key(target), 3, 1);
          byte[] between = Data.join(key(target), new byte[1]);
          span.expectRows(cursor, direction, subject.model(), between, 3, 2);
        }
      }
    }
  }

  private void pages(Subject subject) {
    subject.fill(600, 200);
    subject.put(key(300), Data.noise(1, 300_000));
    try (RangeCursor cursor = subject.rangeCursor()) {
      for (int pageRows : new int[] {1, 7, 580, Integer.MAX_VALUE}) {
        Span.between(key(10), key(590)).expectRows(cursor, direction, subject.model(), pageRows);
        Span.between(key(300), key(301)).expectRows(cursor, direction, subject.model(), pageRows);
      }
    }
  }

  private void snapshot(Subject subject) {
    subject.fill(20, 10);
    NavigableMap<byte[], byte[]> before = new TreeMap<>(subject.model());
    try (RangeCursor cursor = subject.rangeCursor()) {
      subject.write(new Writes().put(key(3), text("later")).put(key(25), EMPTY).delete(key(7)));
      Span.between(key(2), key(9)).expectRows(cursor, direction, before, 4);
      subject.store().flush();
      subject.compactIfAble();
      Span.ALL.expectRows(cursor, direction, before, 4);
    }
  }

  /** Leaves 20 keys in files, under overwrites, merges and deletes that are still in memory. */
  private static void layer(Subject subject) {
    subject.fill(20, 10);
    subject.store().flush();
    Writes writes = new Writes().put(key(5), text("again")).merge(key(6), text("+"));
    IntStream.of(3, 9, 10, 18).forEach(number -> writes.delete(key(number)));
    subject.write(writes);
  }
}
