package dev.kvbench.internal.generate;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.scenario.KeyPart;
import dev.kvbench.internal.scenario.KeyParts;
import java.util.stream.IntStream;

/**
 * Keys of {@linkplain KeyParts parts}. A part is its number in decimal and then filler. Its size
 * and filler follow from the parts up to it, so each tenant's users have names of their own.
 */
final class PartKeys implements Keys {
  private static final byte SLASH = '/';

  private final int count;
  private final int[] digits;
  private final SizePicker[] sizes;

  /** By the number of leading parts, how many ids share them. */
  private final long[] spans;

  /** By part, how many numbers it has room for. */
  private final long[] radixes;

  private final long lanes;

  /** The ids that share the parts before the one that grows, and those that share it too. */
  private final long groupSpan;

  private final long windowSpan;
  private final boolean ordered;
  private final byte[] bytes;
  private final Bytes key = new Bytes();

  PartKeys(KeyParts parts, int longest) {
    count = parts.parts().size();
    digits = parts.parts().stream().mapToInt(KeyPart::digits).toArray();
    sizes =
        parts.parts().stream().map(part -> new SizePicker(part.size())).toArray(SizePicker[]::new);
    spans = IntStream.rangeClosed(0, count).mapToLong(parts::span).toArray();
    radixes = IntStream.range(0, count).mapToLong(part -> spans[part] / spans[part + 1]).toArray();
    lanes = parts.lanes();
    groupSpan = parts.span(parts.growing());
    windowSpan = parts.lanes(parts.growing());
    ordered = !parts.grows() || windowSpan == lanes;
    bytes = new byte[longest + Long.BYTES];
  }

  @Override
  public long id(long index) {
    if (ordered) {
      return index;
    }
    long lane = index % lanes;
    return lane / windowSpan * groupSpan + index / lanes * windowSpan + lane % windowSpan;
  }

  @Override
  public Bytes key(long id) {
    return key.wrap(bytes, 0, write(id, count) - 1);
  }

  @Override
  public Bytes prefix(long id, long span) {
    int leading = count - 1;
    while (spans[leading] < span) {
      leading--;
    }
    return key.wrap(bytes, 0, write(id, leading));
  }

  @Override
  public long idOf(Bytes found) {
    byte[] array = found.array();
    int at = found.offset();
    int end = at + found.length();
    long leading = 0;
    for (int part = 0; part < count; part++) {
      long number = end - at < digits[part] ? FOREIGN : number(array, at, digits[part]);
      if (number == FOREIGN || number >= radixes[part]) {
        return FOREIGN;
      }
      leading = leading * radixes[part] + number;
      long seed = seed(leading, part);
      int partEnd = at + sizes[part].pick(seed);
      boolean endsRight =
          part == count - 1 ? partEnd == end : partEnd < end && array[partEnd] == SLASH;
      if (!endsRight || !Filler.matches(array, at + digits[part], partEnd, seed)) {
        return FOREIGN;
      }
      at = partEnd + 1;
    }
    return leading;
  }

  @Override
  public long rank(long id) {
    return id;
  }

  @Override
  public boolean isOrdered() {
    return ordered;
  }

  /** Writes the first parts, each with a slash after it, and returns their length. */
  private int write(long id, int parts) {
    int at = 0;
    long before = 0;
    for (int part = 0; part < parts; part++) {
      long leading = id / spans[part + 1];
      long rest = leading - before * radixes[part];
      for (int i = at + digits[part] - 1; i >= at; i--, rest /= 10) {
        bytes[i] = (byte) ('0' + rest % 10);
      }
      long seed = seed(leading, part);
      int end = at + sizes[part].pick(seed);
      Filler.write(bytes, at + digits[part], end, seed);
      bytes[end] = SLASH;
      at = end + 1;
      before = leading;
    }
    return at;
  }

  private static long seed(long leading, int part) {
    return Rng.at(leading, part);
  }

  private static long number(byte[] array, int at, int length) {
    long number = 0;
    for (int i = at; i < at + length; i++) {
      if (array[i] < '0' || array[i] > '9') {
        return FOREIGN;
      }
      number = number * 10 + array[i] - '0';
    }
    return number;
  }
}
