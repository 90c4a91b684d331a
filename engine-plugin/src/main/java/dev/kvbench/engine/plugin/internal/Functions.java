package dev.kvbench.engine.plugin.internal;

import jnr.ffi.annotations.IgnoreError;
import jnr.ffi.annotations.In;

/**
 * The functions of the plugin header. Pointers are passed as numbers, and no function has more than
 * five arguments, which keeps JNR on its direct and correct path. Public for JNR's sake.
 */
@IgnoreError
public interface Functions {
  int VERSION = 1;
  int ABSENT = 1;
  int BAD_OPTION = -2;
  int CONFLICT = -3;
  int PAGE_BYTES = 65536;

  int kvb_interface_version();

  void kvb_buffer_free(long buffer);

  int kvb_describe(@In byte[] asked, long out);

  int kvb_open(@In byte[] directory, @In byte[] options, long store, long out);

  int kvb_close(long store, long out);

  int kvb_put(long store, long key, long value, long out);

  int kvb_get(long store, long key, long out);

  int kvb_delete(long store, long key, long out);

  int kvb_write(long store, long writes, long out);

  int kvb_cursor_open(long store, long cursor, long out);

  int kvb_cursor_read(long cursor, long from, int limit, long out);

  void kvb_cursor_close(long cursor);

  int kvb_merge(long store, long key, long operand, long out);

  int kvb_flush(long store, long out);

  int kvb_compact(long store, long out);

  int kvb_settle(long store, long out);

  int kvb_statistics(long store, long out);

  int kvb_multi_get(long store, long keys, long out);

  int kvb_cursor_read_range(long cursor, long range, int backwards, int limit, long out);

  int kvb_delete_range(long store, long range, long out);

  int kvb_snapshot_open(long store, long snapshot, long out);

  int kvb_snapshot_get(long snapshot, long key, long out);

  int kvb_snapshot_multi_get(long snapshot, long keys, long out);

  int kvb_snapshot_cursor_open(long snapshot, long cursor, long out);

  void kvb_snapshot_close(long snapshot);

  int kvb_transaction_begin(long store, long transaction, long out);

  int kvb_transaction_get(long transaction, long key, long out);

  int kvb_transaction_put(long transaction, long key, long value, long out);

  int kvb_transaction_delete(long transaction, long key, long out);

  int kvb_transaction_commit(long transaction, long out);

  void kvb_transaction_rollback(long transaction);

  int kvb_backup(long store, @In byte[] directory, long out);

  /** Not in the header: only SlateDB's library has it. */
  int kvb_objects(@In byte[] options, int delete, long out);
}
