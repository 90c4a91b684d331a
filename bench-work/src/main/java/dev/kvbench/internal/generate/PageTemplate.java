package dev.kvbench.internal.generate;

import dev.kvbench.api.spi.Packed;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Checks a page of rows with consecutive ids and one version by a single comparison, which is
 * several times as quick as one for each row. Such rows take the pool's slots in turn. So once the
 * last digits of their keys and their stamps are cancelled, they are a run of this template.
 * Threads share it.
 */
public final class PageTemplate {
  /** A longer row costs the engine so much more than its check that a template gains little. */
  private static final int LONGEST_VALUE = 512;

  private static final int DIGITS_AT = Packed.ROW_HEADER + Long.BYTES;
  private static final int STAMP_AT = Packed.ROW_HEADER + DecimalKeys.USUAL_WIDTH;

  private final ValueFormat format;
  private final long version;
  private final boolean backwards;
  private final int slotBytes;
  private final int slots;
  private final int stride;
  private final byte[] rows;

  private PageTemplate(ValuePool pool, ValueFormat format, long version, boolean backwards) {
    this.format = format;
    this.version = version;
    this.backwards = backwards;
    int size = format.plainBytes();
    slotBytes = pool.slotBytes();
    slots = pool.bytes().length / slotBytes;
    stride = STAMP_AT + size;
    rows = new byte[slots * stride];
    for (int slot = 0; slot < slots; slot++) {
      int at = place(slot) * stride;
      Packed.putInt(rows, at, DecimalKeys.USUAL_WIDTH);
      Packed.putInt(rows, at + Integer.BYTES, size);
      Words.put(rows, at + Packed.ROW_HEADER, DecimalKeys.eightDigits(0));
      System.arraycopy(pool.bytes(), slot * slotBytes, rows, at + STAMP_AT, size);
      Words.put(rows, at + STAMP_AT, 0);
    }
  }

  /** Returns null unless the keys have the default format and the values are short and plain. */
  static @Nullable PageTemplate of(
      ValuePool pool, Versions versions, long version, boolean backwards) {
    ValueFormat format = new ValueFormat(pool, versions);
    boolean fits =
        format.plainBytes() > 0
            && format.plainBytes() <= LONGEST_VALUE
            && Keys.of(pool.data()) instanceof DecimalKeys keys
            && keys.isUsual();
    return fits ? new PageTemplate(pool, format, version, backwards) : null;
  }

  /**
   * Returns whether the packed rows from {@code at} are those of so many ids from {@code firstId},
   * in the template's direction. If they are, their keys and values are spoilt.
   */
  public boolean consume(byte[] page, int at, long firstId, int count) {
    long leastId = backwards ? firstId - count + 1 : firstId;
    if (leastId + count > DecimalKeys.EIGHT_DIGITS || at + (long) stride * count > page.length) {
      return false;
    }
    int leastAt = backwards ? at + (count - 1) * stride : at;
    cancel(page, leastAt, leastId, count);
    int place = place(format.start(firstId, version) / slotBytes);
    for (int from = at, left = count; left > 0; place = 0) {
      int run = Math.min(left, slots - place);
      if (!Arrays.equals(
          page, from, from + run * stride, rows, place * stride, (place + run) * stride)) {
        cancel(page, leastAt, leastId, count);
        return false;
      }
      from += run * stride;
      left -= run;
    }
    return true;
  }

  private int place(int slot) {
    return backwards ? slots - 1 - slot : slot;
  }

  /** Turns the right digits and stamps into zeros. Doing it again undoes it. */
  private void cancel(byte[] page, int leastAt, long leastId, int count) {
    int step = backwards ? -stride : stride;
    long digits = DecimalKeys.eightDigits(leastId);
    for (int row = 0, at = leastAt; row < count; row++, at += step) {
      long id = leastId + row;
      long stamp = format.stamp(format.origin(id), version);
      Words.put(page, at + DIGITS_AT, Words.get(page, at + DIGITS_AT) ^ digits);
      Words.put(page, at + STAMP_AT, Words.get(page, at + STAMP_AT) ^ stamp);
      digits = DecimalKeys.nextDigits(digits, id);
    }
  }
}
