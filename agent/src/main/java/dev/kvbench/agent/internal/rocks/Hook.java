package dev.kvbench.agent.internal.rocks;

import dev.kvbench.agent.internal.store.Store;
import dev.kvbench.agent.internal.store.Stores;
import dev.kvbench.agent.internal.weave.Action;
import dev.kvbench.internal.trace.Kind;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDBException;

/**
 * What runs before and after one method. Nothing that goes wrong here reaches the application. It
 * is a record because the JIT compiler takes a record's fields as constants.
 */
public record Hook(Stores stores, Step first, Step last) {
  private static final Step NOTHING = (result, arguments) -> {};

  /** Sees a call's receiver and arguments, and its result once it has one. */
  public interface Step {
    /** Records it. */
    void see(@Nullable Object result, Object[] arguments) throws RocksDBException;
  }

  /** Sees a call on a store that is being recorded. */
  private interface StoreStep {
    void see(Store store, @Nullable Object result, Object[] arguments) throws RocksDBException;
  }

  /** Returns the hook of the method with that name, whose type has its receiver first. */
  public static Hook of(Stores stores, Action action, String name, MethodType type) {
    Signature at = Signature.of(type);
    return new Hook(stores, first(stores, action, at), last(stores, action, name, at));
  }

  /** Returns the arguments for {@link #after}, with copies of those that the call uses up. */
  public Object[] before(Object[] arguments) {
    run(first, null, arguments);
    return arguments;
  }

  /** Sees a call that did not throw. */
  public void after(@Nullable Object result, Object[] arguments) {
    run(last, result, arguments);
  }

  private void run(Step step, @Nullable Object result, Object[] arguments) {
    try {
      if (stores.wanted()) {
        step.see(result, arguments);
      }
    } catch (Throwable e) {
      stores.fail(e);
    }
  }

  private static Step first(Stores stores, Action action, Signature at) {
    return switch (action) {
      case GET, DELETE, SEEK, SEEK_BACKWARD -> (result, arguments) -> copy(arguments, at.key());
      case PUT, MERGE, DELETE_RANGE ->
          (result, arguments) -> {
            copy(arguments, at.key());
            copy(arguments, at.value());
          };
      case MULTI_GET -> (result, arguments) -> Reads.copyKeys(arguments);
      case COMMIT -> on(at, (store, result, arguments) -> Writes.keepCommit(store, arguments));
      case CLOSE -> (result, arguments) -> Lifecycle.closing(stores, arguments[0]);
      default -> NOTHING;
    };
  }

  private static Step last(Stores stores, Action action, String name, Signature at) {
    Reads reads = new Reads(at);
    Writes writes = new Writes(stores, at);
    Iterators iterators = new Iterators(at);
    return switch (action) {
      case OPEN -> (result, arguments) -> Lifecycle.opened(stores, result, arguments);
      case DESTROY -> (result, arguments) -> stores.destroyed(Lifecycle.folder(arguments));
      case CREATE_FAMILY -> on(at, Lifecycle::created);
      case DROP_FAMILY -> on(at, (store, result, arguments) -> Lifecycle.dropped(store, arguments));
      case SHARE -> on(at, (store, result, arguments) -> Lifecycle.shared(store, result));
      case GET -> on(at, reads::get);
      case MULTI_GET -> on(at, reads::multiGet);
      case PUT -> on(at, (store, result, arguments) -> writes.one(store, Kind.PUT, arguments));
      case MERGE -> on(at, (store, result, arguments) -> writes.one(store, Kind.MERGE, arguments));
      case DELETE ->
          on(at, (store, result, arguments) -> writes.one(store, Kind.DELETE, arguments));
      case DELETE_RANGE ->
          on(at, (store, result, arguments) -> writes.one(store, Kind.DELETE_RANGE, arguments));
      case WRITE -> on(at, (store, result, arguments) -> writes.batch(store, arguments));
      case COMMIT -> (result, arguments) -> writes.committed(arguments);
      case NEW_ITERATOR -> on(at, iterators::created);
      case WRAP_ITERATOR -> Iterators::wrapped;
      case SEEK -> (result, arguments) -> iterators.sought(arguments, false);
      case SEEK_BACKWARD -> (result, arguments) -> iterators.sought(arguments, true);
      case NEXT -> (result, arguments) -> Iterators.stepped(arguments[0], false);
      case PREVIOUS -> (result, arguments) -> Iterators.stepped(arguments[0], true);
      case CLOSE_ITERATOR -> (result, arguments) -> Iterators.closed(arguments[0]);
      case NOT_UNDERSTOOD -> (result, arguments) -> stores.notUnderstood(name);
      case CLOSE, NONE -> NOTHING;
    };
  }

  private static Step on(Signature at, StoreStep step) {
    return (result, arguments) -> {
      if (Tags.of(arguments[at.owner()]) instanceof Store store) {
        step.see(store, result, arguments);
      }
    };
  }

  private static void copy(Object[] arguments, int at) {
    if (at >= 0) {
      arguments[at] = Signature.copied(arguments[at]);
    }
  }
}
