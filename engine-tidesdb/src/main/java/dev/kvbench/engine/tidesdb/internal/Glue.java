package dev.kvbench.engine.tidesdb.internal;

import jnr.ffi.annotations.IgnoreError;
import jnr.ffi.annotations.In;
import org.jspecify.annotations.Nullable;

/**
 * The functions of {@code src/native/tidesdb/glue}. None has more than five arguments: on x86-64
 * JNR passes garbage as a sixth, and allocates for seven. Public only because JNR implements it.
 */
@IgnoreError
public interface Glue {
  long kvb_load(@In byte[] path, byte[] message, long capacity);

  int kvb_has_codec(long library, int codec);

  int kvb_has_range_delete(long library);

  String kvb_describe_error(long library, int code);

  long kvb_open_file_limit(long library);

  @Nullable String kvb_system_error();

  void kvb_first_error(long store, byte[] text, long capacity);

  int kvb_lacks_descriptors(long store);

  int kvb_count_value_logs(@In byte[] directory);

  long kvb_store_new(long library);

  void kvb_set(long store, String name, double value);

  double kvb_setting(long store, String name);

  double kvb_default(long library, String name);

  void kvb_add_codec(long store, int codec);

  int kvb_store_open(long store, @In byte[] directory);

  int kvb_store_close(long store);

  int kvb_flush(long store);

  int kvb_compact(long store);

  long kvb_settle(long store);

  int kvb_backup(long store, @In byte[] directory);

  void kvb_statistics(long store, byte[] text, long capacity);

  long kvb_session_open(long store);

  long kvb_snapshot_open(long store);

  void kvb_session_close(long session);

  long kvb_get(long session, long buffer, long keySize, long capacity);

  long kvb_multi_get(long session, long page, long capacity, long keysSize);

  long kvb_write(long session, long packed, long size, long longestValue);

  int kvb_delete_range(long session, long bounds, long fromSize, long toSize);

  int kvb_begin(long session, int serializable);

  long kvb_stage(long session, long packed, long size);

  int kvb_end(long session, int keep);

  int kvb_loop(long session, int work, long first, long count, long keys);

  long kvb_cursor_open(long session);

  long kvb_range_cursor_open(long session);

  int kvb_range(long cursor, long bounds, long fromSize, long toSize, int backwards);

  void kvb_cursor_close(long cursor);

  long kvb_read(long cursor, long page, long capacity, long keySize, long limit);
}
