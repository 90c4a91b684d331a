package dev.kvbench.internal.contract;

import static dev.kvbench.internal.contract.Data.EMPTY;
import static dev.kvbench.internal.contract.Data.key;
import static dev.kvbench.internal.contract.Data.text;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Capability;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Rows;
import dev.kvbench.api.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Seeks, pages and bounded scans. */
final class CursorRules {
  private CursorRules() {}

  static void addTo(Contract contract) {
    contract.add("a cursor on an empty store finds nothing", CursorRules::empty);
    contract.add("a seek lands on the first key at or after its target", CursorRules::seek);
    contract.add("pages keep their limit and join without gap or overlap", CursorRules::pages);
    contract.add("a scan stops at its limit or at the end", CursorRules::boundedScan);
    contract.add("cursors keep their places while their session writes", CursorRules::interleaved);
    contract
        .needing(Capability.SNAPSHOT_CURSOR)
        .add("a snapshot cursor sees no later write", CursorRules::snapshot);
  }

  private static void empty(Subject subject) {
    try (Cursor cursor = subject.store().cursor()) {
      Expect.that(!cursor.next(), "an empty store has a first row");
      Expect.that(!cursor.seek(text("a")), "a seek to 'a' finds a row in an empty store");
      Expect.that(!cursor.next(), "a row follows the end");
    }
  }

  private static void seek(Subject subject) {
    subject.fill(60, 30);
    subject.store().flush();
    for (int i = 0; i < 60; i += 3) {
      subject.delete(key(i));
    }
    try (Cursor cursor = subject.store().cursor()) {
      for (int target : new int[] {10, 11, 30, 59, 60, 58, 2, 2, 0, 99, 1}) {
        Expect.rows(cursor, subject.model(), key(target), 3, 1);
        Expect.rows(cursor, subject.model(), Data.join(key(target), new byte[1]), 1, 1);
      }
      Expect.rows(cursor, subject.model(), EMPTY, 1, 1);
    }
  }

  private static void pages(Subject subject) {
    subject.fill(1000, 200);
    subject.put(key(500), Data.noise(1, 300_000));
    try (Cursor cursor = subject.store().cursor()) {
      for (int pageRows : new int[] {1, 7, 500, 1000, Integer.MAX_VALUE}) {
        Expect.rows(cursor, subject.model(), EMPTY, Integer.MAX_VALUE, pageRows);
      }
      Expect.equal("the number of rows after the end", cursor.next(5, new Rows()), 0);
    }
  }

  private static void boundedScan(Subject subject) {
    subject.fill(50, 10);
    for (int limit : new int[] {0, 1, 29, 30, 31}) {
      List<byte[]> keys = new ArrayList<>();
      long count = subject.store().scan(key(20), limit, (key, value) -> keys.add(key));
      String scan = "a scan from " + Data.show(key(20)) + " with a limit of " + limit;
      Expect.equal("the length of " + scan, count, (long) Math.min(limit, 30));
      for (int i = 0; i < count; i++) {
        Expect.bytes("key " + i + " of " + scan, keys.get(i), key(20 + i));
      }
    }
  }

  private static void interleaved(Subject subject) {
    subject.fill(40, 10);
    try (Session session = subject.store().session();
        Cursor ahead = session.cursor();
        Cursor behind = session.cursor()) {
      Expect.that(ahead.seek(key(19)), "a seek misses " + Data.show(key(19)));
      for (int i = 0; i < 20; i++) {
        Expect.bytes("the first cursor's key", ahead.next() ? ahead.key() : null, key(20 + i));
        Expect.bytes("the second cursor's key", behind.next() ? behind.key() : null, key(i));
        // These keys sort before both cursors, so it does not matter whether they are snapshots.
        Bytes earlier = Bytes.of(text("a" + i));
        session.put(earlier, earlier);
        Expect.that(session.get(earlier, new Bytes()), "an open cursor hides a put from a get");
      }
    }
  }

  private static void snapshot(Subject subject) {
    subject.fill(20, 10);
    NavigableMap<byte[], byte[]> before = new TreeMap<>(subject.model());
    try (Cursor cursor = subject.store().cursor()) {
      subject.put(key(3), text("later"));
      subject.put(key(25), text("later"));
      subject.delete(key(7));
      Expect.rows(cursor, before, key(2), 100, 4);
      subject.store().flush();
      subject.compactIfAble();
      Expect.rows(cursor, before, EMPTY, 100, 4);
    }
    subject.expectContents();
  }
}
