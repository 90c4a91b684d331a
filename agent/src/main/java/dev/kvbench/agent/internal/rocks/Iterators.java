package dev.kvbench.agent.internal.rocks;

import static java.util.Objects.requireNonNull;

import dev.kvbench.agent.internal.store.Caveats;
import dev.kvbench.agent.internal.store.Store;
import dev.kvbench.agent.internal.store.Walk;
import dev.kvbench.api.Bytes;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksIterator;
import org.rocksdb.Slice;

/** Tells each iterator's {@link Walk} how it moves. */
record Iterators(Signature at) {
  void created(Store store, @Nullable Object result, Object[] arguments) {
    Bytes lower = new Bytes();
    Bytes upper = lower;
    if (at.options(arguments) instanceof ReadOptions options) {
      lower = bound(options.iterateLowerBound());
      upper = bound(options.iterateUpperBound());
      if (options.prefixSameAsStart()) {
        store.recorder().note(Caveats.PREFIX);
      }
    }
    List<?> iterators = Signature.each(result);
    for (int i = 0; i < iterators.size(); i++) {
      Object family =
          result instanceof List ? Signature.each(arguments[1]).get(i) : at.family(arguments);
      Integer space = Signature.space(store, family);
      if (space != null) {
        Tags.swap(iterators.get(i), new Walk(store, space, lower, upper));
      }
    }
  }

  /** An iterator over a batch and a store takes the place of the store's. */
  static void wrapped(@Nullable Object result, Object[] arguments) {
    for (Object argument : arguments) {
      if (argument instanceof RocksIterator base) {
        Tags.swap(requireNonNull(result), Tags.of(base));
      }
    }
  }

  void sought(Object[] arguments, boolean backward) {
    if (Tags.of(arguments[0]) instanceof Walk walk) {
      Bytes target = Bytes.of(at.key(arguments).toArray());
      walk.seek(target, backward, ((RocksIterator) arguments[0]).isValid());
    }
  }

  static void stepped(Object moved, boolean backward) {
    if (Tags.of(moved) instanceof Walk walk) {
      RocksIterator iterator = (RocksIterator) moved;
      if (walk.goes(backward)) {
        walk.step(iterator.isValid());
      } else if (iterator.isValid()) {
        walk.resume(Bytes.of(iterator.key()), backward);
      } else {
        walk.end();
      }
    }
  }

  static void closed(Object iterator) {
    if (Tags.of(iterator) instanceof Walk walk) {
      walk.end();
    }
  }

  private static Bytes bound(@Nullable Slice slice) {
    return slice == null ? new Bytes() : Bytes.of(slice.data());
  }
}
