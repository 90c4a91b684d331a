package dev.kvbench.internal.generate;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.scenario.Growth;
import dev.kvbench.internal.scenario.KeyParts;
import java.util.stream.IntStream;

/**
 * Draws each part of a key by its own popularity, and the one that grows among its newest values.
 */
final class PartPicker implements KeyPicker {
  private final KeyPicker[] pickers;
  private final long[] strides;
  private final long lanes;
  private final Growth growth;
  private final long operationsAPick;
  private long operations;

  PartPicker(Share share, Rng rng) {
    KeyParts parts = requireNonNull(share.scenario().data().keyParts());
    pickers =
        parts.parts().stream()
            .map(part -> KeyPickers.of(share, part.popularity(), part.count(), rng))
            .toArray(KeyPicker[]::new);
    lanes = parts.lanes();
    strides =
        IntStream.range(0, pickers.length)
            .mapToLong(part -> parts.lanes(part == parts.growing() ? 0 : part + 1))
            .toArray();
    growth = Growth.of(share.scenario(), share.stage());
    operationsAPick =
        (long) share.phase().threads() * share.scenario().operationsPerKey(share.stage());
  }

  @Override
  public long pick(boolean write) {
    long index = growth.windowsAfter(operations) * lanes;
    operations += operationsAPick;
    for (int part = 0; part < pickers.length; part++) {
      index += pickers[part].pick(write) * strides[part];
    }
    return index;
  }
}
