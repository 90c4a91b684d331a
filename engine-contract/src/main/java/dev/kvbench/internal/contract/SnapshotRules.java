package dev.kvbench.internal.contract;

import static dev.kvbench.internal.contract.Data.EMPTY;
import static dev.kvbench.internal.contract.Data.key;
import static dev.kvbench.internal.contract.Data.text;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Direction;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.RangeCursor;
import dev.kvbench.api.Session;
import dev.kvbench.api.Snapshot;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Views of one moment. */
final class SnapshotRules {
  private static final List<byte[]> KEYS = IntStream.range(0, 24).mapToObj(Data::key).toList();

  private SnapshotRules() {}

  static void addTo(Contract contract) {
    contract.add("no read of a snapshot sees a later write", SnapshotRules::laterWrites);
    contract.add("snapshots of several ages outlast a compaction", SnapshotRules::ages);
    contract.add("a snapshot is of one moment while a thread writes", SnapshotRules::oneMoment);
    contract.add("a store can close with snapshots open", SnapshotRules::leftOpen);
  }

  private static void laterWrites(Subject subject) {
    subject.fill(20, 10);
    NavigableMap<byte[], byte[]> before = new TreeMap<>(subject.model());
    try (Session session = subject.store().session();
        Snapshot snapshot = session.snapshot()) {
      Bytes own = Bytes.of(key(22));
      session.put(own, own);
      change(subject, 0);
      expectView(subject, snapshot, before);
      Expect.that(session.get(own, new Bytes()), "a snapshot hides a put from its session's get");
    }
  }

  private static void ages(Subject subject) {
    subject.fill(20, 2000);
    NavigableMap<byte[], byte[]> first = new TreeMap<>(subject.model());
    try (Session session = subject.store().session();
        Snapshot oldest = session.snapshot()) {
      change(subject, 0);
      Snapshot dropped = session.snapshot();
      change(subject, 1);
      NavigableMap<byte[], byte[]> last = new TreeMap<>(subject.model());
      Snapshot newest = session.snapshot();
      change(subject, 2);
      dropped.close();
      subject.store().flush();
      subject.compactIfAble();
      change(subject, 3);
      expectView(subject, oldest, first);
      expectView(subject, newest, last);
    }
    subject.expectContents();
  }

  private static void oneMoment(Subject subject) {
    KvStore store = subject.store();
    Versions versions = new Versions(store);
    Crew.watch(
        () -> versions.write(100),
        () -> {
          int least = versions.acknowledged();
          try (Snapshot snapshot = store.snapshot()) {
            Expect.during(
                () -> "in a snapshot", () -> Versions.expectOneMoment(snapshot::get, least));
          }
        });
  }

  private static void leftOpen(Subject subject) {
    subject.fill(3, 10);
    Snapshot snapshot = subject.store().snapshot();
    Cursor cursor = snapshot.cursor();
    Expect.that(cursor.next(), "a snapshot's cursor misses the first row");
    subject.delete(key(0));
    subject.close();
    Expect.refusal(IllegalStateException.class, "closed", () -> snapshot.get(key(0)));
    Expect.refusal(IllegalStateException.class, "closed", cursor::next);
    snapshot.close();
    subject.expectContents();
  }

  /** Makes each kind of write. */
  private static void change(Subject subject, int round) {
    subject.put(key(0), text("round " + round));
    subject.merge(key(1), text("+"));
    subject.delete(key(2 + round));
    subject.write(new Writes().put(key(20 + round), EMPTY).put(key(6), key(round)));
    if (subject.can(Ability.DELETE_RANGE)) {
      subject.deleteRange(Span.between(key(10 + 2 * round), key(12 + 2 * round)));
    }
  }

  private static void expectView(
      Subject subject, Snapshot snapshot, NavigableMap<byte[], byte[]> model) {
    Expect.during(
        () -> "in a snapshot",
        () -> {
          // Closing this cursor must leave the snapshot whole.
          try (Cursor cursor = snapshot.cursor()) {
            Expect.rows(cursor, model, EMPTY, Integer.MAX_VALUE, 7);
          }
          KEYS.forEach(key -> Expect.get(snapshot::get, key, model.get(key)));
          if (subject.can(Ability.MULTI_GET)) {
            Expect.answers(snapshot::multiGet, model, KEYS);
          }
          Span span = Span.between(key(1), key(23));
          for (Direction direction : subject.directions()) {
            try (RangeCursor cursor = snapshot.cursor(span.range(), direction)) {
              span.expectRows(cursor, direction, model, 7);
            }
          }
        });
  }
}
