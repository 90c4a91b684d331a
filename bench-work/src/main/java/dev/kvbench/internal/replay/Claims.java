package dev.kvbench.internal.replay;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Remembers, for every run of keys, who wrote it last and who has read it since. */
final class Claims {
  /** An operation, by its thread and its number in the trace. */
  record Mark(int thread, long number) {}

  private record Claim(@Nullable Mark writer, List<Mark> readers) {
    Claim readBy(Mark reader) {
      List<Mark> more = new ArrayList<>(readers);
      more.removeIf(each -> each.thread() == reader.thread());
      more.add(reader);
      return new Claim(writer, more);
    }
  }

  /** A claim holds from its key up to the next one. */
  private final NavigableMap<byte[], Claim> claims = new TreeMap<>(Arrays::compareUnsigned);

  Claims() {
    claims.put(new byte[0], new Claim(null, List.of()));
  }

  /** Names the operations that must come before a read or a write of these keys. */
  void conflicts(byte[] from, byte[] to, boolean writes, Consumer<Mark> earlier) {
    for (Claim claim : between(requireNonNull(claims.floorKey(from)), to).values()) {
      if (claim.writer() != null) {
        earlier.accept(claim.writer());
      }
      if (writes) {
        claim.readers().forEach(earlier);
      }
    }
  }

  void add(byte[] from, byte[] to, boolean writes, Mark mark) {
    claims.put(to, requireNonNull(claims.floorEntry(to)).getValue());
    if (writes) {
      between(from, to).clear();
      claims.put(from, new Claim(mark, List.of()));
    } else {
      claims.put(from, requireNonNull(claims.floorEntry(from)).getValue());
      between(from, to).replaceAll((key, claim) -> claim.readBy(mark));
    }
  }

  private SortedMap<byte[], Claim> between(byte[] from, byte[] to) {
    return to.length == 0 ? claims.tailMap(from) : claims.subMap(from, to);
  }
}
