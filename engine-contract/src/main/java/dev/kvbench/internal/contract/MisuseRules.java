package dev.kvbench.internal.contract;

import static dev.kvbench.internal.contract.Data.EMPTY;
import static dev.kvbench.internal.contract.Data.key;
import static dev.kvbench.internal.contract.Expect.refusal;

import dev.kvbench.api.Batch;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Session;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Phaser;
import java.util.function.Consumer;

/** Each mistake is an exception that names it, and harms neither the JVM nor the data. */
final class MisuseRules {
  /** A higher limit is not tried, since exceeding it would take more than a small heap. */
  private static final int HIGHEST_TRIED_LIMIT = 64 << 20;

  private static final int READERS = 3;

  private MisuseRules() {}

  static void addTo(Contract contract) {
    contract.add("use after close is refused", MisuseRules::useAfterClose);
    contract.add("closing twice is harmless", MisuseRules::closeTwice);
    contract.add("a store can close while threads read and hold cursors", MisuseRules::closeBusy);
    contract.add("null and empty keys are refused", MisuseRules::missingKeys);
    contract.add("a second open of one directory is refused", MisuseRules::secondOpen);
    contract.add("a file in place of the directory is refused", MisuseRules::fileAsDirectory);
    int keyLimit = contract.info().maxKeyBytes();
    if (keyLimit <= HIGHEST_TRIED_LIMIT) {
      contract.add(
          "an oversized key is refused, with its whole batch",
          subject -> oversized(subject, new byte[keyLimit + 1], EMPTY));
    }
    int valueLimit = contract.info().maxValueBytes();
    if (valueLimit <= HIGHEST_TRIED_LIMIT) {
      contract.add(
          "an oversized value is refused, with its whole batch",
          subject -> oversized(subject, key(1), new byte[valueLimit + 1]));
    }
  }

  private static void useAfterClose(Subject subject) {
    subject.fill(3, 10);
    KvStore store = subject.store();
    Session session = store.session();
    Cursor cursor = session.cursor();
    Expect.that(cursor.next(), "a cursor misses the first row");
    subject.close();
    List<Runnable> calls =
        List.of(
            () -> store.get(key(0)),
            () -> store.put(key(0), EMPTY),
            () -> store.delete(key(0)),
            () -> store.merge(key(0), key(0)),
            () -> store.write(new Batch().delete(key(0))),
            () -> session.get(Bytes.of(key(0)), new Bytes()),
            store::cursor,
            store::flush,
            store::settle,
            store::settings,
            store::statistics,
            cursor::next,
            cursor::key);
    calls.forEach(call -> refusal(IllegalStateException.class, "closed", call));
    cursor.close();
    session.close();
    subject.expectContents();
  }

  private static void closeTwice(Subject subject) {
    KvStore store = subject.store();
    Session session = store.session();
    for (Runnable close : List.<Runnable>of(session.cursor()::close, session::close)) {
      close.run();
      close.run();
    }
    subject.close();
    store.close();
    subject.expectContents();
  }

  private static void closeBusy(Subject subject) {
    subject.fill(500, 100);
    KvStore store = subject.store();
    Phaser reading = new Phaser(READERS + 1);
    Crew.run(
        READERS + 1,
        thread -> {
          if (thread == READERS) {
            reading.arriveAndAwaitAdvance();
            subject.close();
            return;
          }
          Cursor cursor = store.cursor();
          reading.arrive();
          refusal(
              IllegalStateException.class,
              "closed",
              () -> {
                while (store.get(key(thread)) != null) {
                  Expect.rows(cursor, subject.model(), key(thread), 400, 50);
                }
              });
        });
    subject.expectContents();
  }

  @SuppressWarnings("NullAway") // Passing null is the mistake under test.
  private static void missingKeys(Subject subject) {
    KvStore store = subject.store();
    List<Consumer<byte[]>> calls =
        List.of(
            store::get,
            store::delete,
            key -> store.put(key, EMPTY),
            key -> store.merge(key, EMPTY),
            key -> store.write(new Batch().put(key, EMPTY)));
    for (Consumer<byte[]> call : calls) {
      refusal(NullPointerException.class, "key", () -> call.accept(null));
      refusal(IllegalArgumentException.class, "empty", () -> call.accept(EMPTY));
    }
    refusal(NullPointerException.class, "value", () -> store.put(key(0), null));
    subject.expectContents();
  }

  private static void oversized(Subject subject, byte[] key, byte[] value) {
    KvStore store = subject.store();
    Batch batch = new Batch().put(key(0), EMPTY).put(key, value);
    refusal(IllegalArgumentException.class, "too large", () -> store.put(key, value));
    refusal(IllegalArgumentException.class, "too large", () -> store.write(batch));
    subject.expectContents();
  }

  private static void secondOpen(Subject subject) {
    subject.fill(3, 10);
    refusal(KvException.class, "already open", () -> subject.open(subject.directory()).close());
    subject.put(key(3), key(3));
    subject.expectLastingContents();
  }

  private static void fileAsDirectory(Subject subject) {
    try {
      Files.write(subject.directory(), key(0));
      refusal(KvException.class, "not a directory", subject::store);
      Expect.bytes("the file", Files.readAllBytes(subject.directory()), key(0));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
