package dev.kvbench.agent.internal.rocks;

import dev.kvbench.agent.internal.store.Store;
import dev.kvbench.api.Bytes;
import dev.kvbench.internal.trace.Call;
import dev.kvbench.internal.trace.Value;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rocksdb.ByteBufferGetStatus;
import org.rocksdb.ColumnFamilyHandle;
import org.rocksdb.GetStatus;
import org.rocksdb.RocksDB;
import org.rocksdb.Status;

/** Records gets and multi-gets, with the sizes of their answers. */
record Reads(Signature at) {
  /** Copies the first list of buffers. A second one is for the values. */
  static void copyKeys(Object[] arguments) {
    for (int i = 0; i < arguments.length; i++) {
      if (arguments[i] instanceof List<?> list && startsWith(list, ByteBuffer.class)) {
        arguments[i] = list.stream().map(Signature::copied).toList();
        return;
      }
    }
  }

  void get(Store store, @Nullable Object answer, Object[] arguments) {
    Integer space = Signature.space(store, at.family(arguments));
    if (space != null) {
      store.recorder().call().get(space, at.key(arguments), size(answer)).commit();
    }
  }

  void multiGet(Store store, @Nullable Object result, Object[] arguments) {
    List<?> keys = find(arguments, byte[].class);
    Iterator<?> families = find(arguments, ColumnFamilyHandle.class).iterator();
    // Before version 7 the answers could come as a map, keyed by the arrays themselves.
    Iterator<?> answers =
        result instanceof Map<?, ?> map
            ? keys.stream().map(map::get).iterator()
            : list(result).iterator();
    Call call = store.recorder().call();
    Object family = at.family(arguments);
    for (Object key : keys) {
      // One family may stand for all keys.
      family = families.hasNext() ? families.next() : family;
      Integer space = Signature.space(store, family);
      int size = size(answers.next());
      if (space != null) {
        call.get(space, Bytes.of((byte[]) key), size);
      }
    }
    call.commit();
  }

  /** The newest types come last, so that an older rocksdbjni is never asked for them. */
  private static int size(@Nullable Object answer) {
    if (answer == null) {
      return Value.ABSENT;
    } else if (answer instanceof byte[] value) {
      return value.length;
    } else if (answer instanceof Integer size) {
      return size == RocksDB.NOT_FOUND ? Value.ABSENT : size;
    } else if (answer instanceof Boolean exists) {
      return exists ? Value.UNKNOWN : Value.ABSENT;
    } else if (answer instanceof ByteBufferGetStatus got) {
      return size(got.status, got.requiredSize);
    }
    GetStatus got = (GetStatus) answer;
    return size(got.status, got.requiredSize);
  }

  private static int size(Status status, int size) {
    if (status.getCode() == Status.Code.Ok) {
      return size;
    }
    return status.getCode() == Status.Code.NotFound ? Value.ABSENT : Value.UNKNOWN;
  }

  private static List<?> find(Object[] arguments, Class<?> element) {
    for (Object argument : arguments) {
      List<?> list = list(argument);
      if (startsWith(list, element)) {
        return list;
      }
    }
    return List.of();
  }

  private static List<?> list(@Nullable Object several) {
    if (several instanceof byte[][] arrays) {
      return Arrays.asList(arrays);
    }
    return several instanceof List<?> list ? list : List.of();
  }

  private static boolean startsWith(List<?> list, Class<?> element) {
    return !list.isEmpty() && element.isInstance(list.get(0));
  }
}
