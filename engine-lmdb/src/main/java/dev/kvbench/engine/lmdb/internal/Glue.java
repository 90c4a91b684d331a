package dev.kvbench.engine.lmdb.internal;

import jnr.ffi.annotations.IgnoreError;
import jnr.ffi.annotations.In;

/**
 * The functions of {@code src/native/lmdb}, which describes them. None has more than five
 * arguments, since JNR passes garbage as a sixth. Public only because JNR implements it.
 */
@IgnoreError
public interface Glue {
  long kvbench_lmdb_bind(@In byte[] path);

  String kvbench_lmdb_describe(long functions, int code);

  long kvbench_lmdb_open(long functions, long env);

  void kvbench_lmdb_close(long exchange);

  int kvbench_lmdb_get(long exchange, long txn, int keySize, int parked);

  int kvbench_lmdb_read(long exchange, long cursor, int keySize, int backwards, int limit);

  int kvbench_lmdb_erase(long exchange, long cursor);

  int kvbench_lmdb_apply(long exchange, long txn, int size);

  int kvbench_lmdb_commit(long exchange, int size);

  int kvbench_lmdb_loop(long exchange, int work, long first, long count, long keys);
}
