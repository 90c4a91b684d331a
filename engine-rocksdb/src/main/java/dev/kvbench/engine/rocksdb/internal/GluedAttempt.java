package dev.kvbench.engine.rocksdb.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import org.rocksdb.WriteOptions;

/** A transaction of a {@link SerialDatabase}, through the glue. */
final class GluedAttempt implements Attempt {
  /** As in transaction.c. */
  private static final int NO_VALUE = -1;

  private final long attempt;
  private final Answers answers = new Answers();
  private final Page answer = new Page();

  GluedAttempt(long layer, WriteOptions writeOptions) {
    attempt = Glue.allocated(Glue.openAttempt(layer, writeOptions.getNativeHandle()));
  }

  @Override
  public void begin() {
    Glue.begin(attempt);
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    answer.clear();
    long size =
        Glue.getForUpdate(attempt, answers.address(), key.array(), key.offset(), key.length());
    answers.collect(size, 1, answer);
    int length = Packed.getInt(answer.array(), 0);
    if (length == Packed.ABSENT) {
      return false;
    }
    value.wrap(answer.array(), Packed.ITEM_HEADER, length);
    return true;
  }

  @Override
  public void put(Bytes key, Bytes value) {
    stage(key, value.array(), value.offset(), value.length());
  }

  @Override
  public void delete(Bytes key) {
    stage(key, key.array(), 0, NO_VALUE);
  }

  @Override
  public boolean commit() {
    byte[] error = Glue.commit(attempt);
    if (error == null) {
      return true;
    }
    // The C API gives a status only as text.
    String text = new String(error, UTF_8);
    if (text.startsWith("Resource busy") || text.startsWith("Operation failed. Try again.")) {
      return false;
    }
    throw Glue.failure("commit", error);
  }

  @Override
  public void rollback() {
    Glue.rollback(attempt);
  }

  @Override
  public void close() {
    Glue.closeAttempt(attempt);
    answers.free();
  }

  private void stage(Bytes key, byte[] value, int offset, int length) {
    byte[] error =
        Glue.stage(attempt, key.array(), key.offset(), key.length(), value, offset, length);
    if (error != null) {
      throw Glue.failure("write", error);
    }
  }
}
