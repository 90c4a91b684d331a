package dev.kvbench.internal.generate;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.scenario.Sizes;

/** Keys of many sizes: a number of one size, which alone decides their order, and then filler. */
final class VaryingKeys implements Keys {
  private final Keys numbers;
  private final int numberBytes;
  private final SizePicker sizes;
  private final byte[] bytes;
  private final Bytes key = new Bytes();
  private final Bytes number = new Bytes();

  VaryingKeys(Keys numbers, int numberBytes, Sizes sizes) {
    this.numbers = numbers;
    this.numberBytes = numberBytes;
    this.sizes = new SizePicker(sizes);
    this.bytes = new byte[sizes.max() + Long.BYTES];
  }

  @Override
  public Bytes key(long id) {
    long seed = Rng.mix(id);
    int size = sizes.pick(seed);
    System.arraycopy(numbers.key(id).array(), 0, bytes, 0, numberBytes);
    Filler.write(bytes, numberBytes, size, seed);
    return key.wrap(bytes, 0, size);
  }

  @Override
  public Bytes prefix(long id, long span) {
    return numbers.prefix(id, span);
  }

  @Override
  public long idOf(Bytes found) {
    if (found.length() < numberBytes) {
      return FOREIGN;
    }
    int at = found.offset();
    long id = numbers.idOf(number.wrap(found.array(), at, numberBytes));
    long seed = Rng.mix(id);
    return found.length() == sizes.pick(seed)
            && Filler.matches(found.array(), at + numberBytes, at + found.length(), seed)
        ? id
        : FOREIGN;
  }

  @Override
  public long rank(long id) {
    return numbers.rank(id);
  }

  @Override
  public boolean isOrdered() {
    return numbers.isOrdered();
  }
}
