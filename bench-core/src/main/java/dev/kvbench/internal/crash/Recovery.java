package dev.kvbench.internal.crash;

import java.io.Serializable;

/**
 * What a store held after its writer was killed.
 *
 * @param lost acknowledged writes that are missing
 * @param tornBatches batches of which only a part is there
 * @param damagedRows rows that were never written so
 * @param seconds how long opening took
 * @param failure why the store could not be read after a power cut; empty if it could
 */
public record Recovery(
    long acknowledged,
    long lost,
    long tornBatches,
    long damagedRows,
    double seconds,
    String failure)
    implements Serializable {
  /** Returns whether anything is wrong beyond missing writes. */
  public boolean isDamaged() {
    return !failure.isEmpty() || tornBatches + damagedRows > 0;
  }
}
