/// Defines the C functions of a plugin for a type that implements [`Store`](crate::Store):
/// `kvbench_plugin::export!(MyStore);`
#[macro_export]
macro_rules! export {
    ($store:ty) => {
        const _: () = {
            use ::std::mem::MaybeUninit;
            use $crate::boundary::{self as kvb, Buffer as KvbBuffer, Slice as KvbSlice};

            $crate::export! { @functions
                fn kvb_interface_version() -> u32 {
                    kvb::VERSION
                }
                fn kvb_buffer_free(buffer: &mut KvbBuffer) {
                    kvb::buffer_free(buffer)
                }
                fn kvb_describe(asked: kvb::Text, out: &mut KvbBuffer) -> i32 {
                    kvb::describe::<$store>(asked, out)
                }
                fn kvb_open(
                    directory: kvb::Text,
                    options: kvb::Text,
                    store: &mut MaybeUninit<Box<$store>>,
                    out: &mut KvbBuffer
                ) -> i32 {
                    kvb::open(directory, options, store, out)
                }
                fn kvb_close(store: Box<$store>, out: &mut KvbBuffer) -> i32 {
                    kvb::run(out, || $crate::Store::close(*store))
                }
                fn kvb_put(store: &$store, key: &KvbSlice, value: &KvbSlice, out: &mut KvbBuffer) -> i32 {
                    kvb::put(store, key, value, out)
                }
                fn kvb_get(store: &$store, key: &KvbSlice, out: &mut KvbBuffer) -> i32 {
                    kvb::get(store, key, out)
                }
                fn kvb_delete(store: &$store, key: &KvbSlice, out: &mut KvbBuffer) -> i32 {
                    kvb::delete(store, key, out)
                }
                fn kvb_write(store: &$store, writes: &KvbSlice, out: &mut KvbBuffer) -> i32 {
                    kvb::write(store, writes, out)
                }
                // The host closes a handle before its parent, so to the handle the parent is static.
                fn kvb_cursor_open(
                    store: &'static $store,
                    cursor: &mut kvb::Place<kvb::OpenCursor<'static>>,
                    out: &mut KvbBuffer
                ) -> i32 {
                    kvb::cursor_open(store, cursor, out)
                }
                fn kvb_cursor_read(
                    cursor: &mut kvb::OpenCursor,
                    from: Option<&KvbSlice>,
                    limit: i32,
                    out: &mut KvbBuffer
                ) -> i32 {
                    kvb::cursor_read(cursor, from, limit, out)
                }
                fn kvb_cursor_close(cursor: Box<kvb::OpenCursor>) {
                    kvb::free(cursor)
                }
                fn kvb_merge(store: &$store, key: &KvbSlice, tail: &KvbSlice, out: &mut KvbBuffer) -> i32 {
                    kvb::merge(store, key, tail, out)
                }
                fn kvb_flush(store: &$store, out: &mut KvbBuffer) -> i32 {
                    kvb::run(out, || $crate::Store::flush(store))
                }
                fn kvb_compact(store: &$store, out: &mut KvbBuffer) -> i32 {
                    kvb::run(out, || $crate::Store::compact(store))
                }
                fn kvb_settle(store: &$store, out: &mut KvbBuffer) -> i32 {
                    kvb::settle(store, out)
                }
                fn kvb_statistics(store: &$store, out: &mut KvbBuffer) -> i32 {
                    kvb::statistics(store, out)
                }
                fn kvb_multi_get(store: &$store, keys: &KvbSlice, out: &mut KvbBuffer) -> i32 {
                    kvb::multi_get(store, keys, out)
                }
                fn kvb_cursor_read_range(
                    cursor: &mut kvb::OpenCursor,
                    range: Option<&kvb::Range>,
                    backwards: i32,
                    limit: i32,
                    out: &mut KvbBuffer
                ) -> i32 {
                    kvb::cursor_read_range(cursor, range, backwards, limit, out)
                }
                fn kvb_delete_range(store: &$store, range: &kvb::Range, out: &mut KvbBuffer) -> i32 {
                    kvb::delete_range(store, range, out)
                }
                fn kvb_snapshot_open(
                    store: &'static $store,
                    snapshot: &mut kvb::Place<kvb::OpenSnapshot<'static>>,
                    out: &mut KvbBuffer
                ) -> i32 {
                    kvb::snapshot_open(store, snapshot, out)
                }
                fn kvb_snapshot_get(it: &kvb::OpenSnapshot, key: &KvbSlice, out: &mut KvbBuffer) -> i32 {
                    kvb::snapshot_get(it, key, out)
                }
                fn kvb_snapshot_multi_get(it: &kvb::OpenSnapshot, keys: &KvbSlice, out: &mut KvbBuffer) -> i32 {
                    kvb::snapshot_multi_get(it, keys, out)
                }
                fn kvb_snapshot_cursor_open(
                    it: &'static kvb::OpenSnapshot<'static>,
                    cursor: &mut kvb::Place<kvb::OpenCursor<'static>>,
                    out: &mut KvbBuffer
                ) -> i32 {
                    kvb::snapshot_cursor_open(it, cursor, out)
                }
                fn kvb_snapshot_close(it: Box<kvb::OpenSnapshot>) {
                    kvb::free(it)
                }
                fn kvb_transaction_begin(
                    store: &'static $store,
                    transaction: &mut kvb::Place<kvb::OpenTransaction<'static>>,
                    out: &mut KvbBuffer
                ) -> i32 {
                    kvb::transaction_begin(store, transaction, out)
                }
                fn kvb_transaction_get(it: &mut kvb::OpenTransaction, key: &KvbSlice, out: &mut KvbBuffer) -> i32 {
                    kvb::transaction_get(it, key, out)
                }
                fn kvb_transaction_put(
                    it: &mut kvb::OpenTransaction,
                    key: &KvbSlice,
                    value: &KvbSlice,
                    out: &mut KvbBuffer
                ) -> i32 {
                    kvb::transaction_put(it, key, value, out)
                }
                fn kvb_transaction_delete(it: &mut kvb::OpenTransaction, key: &KvbSlice, out: &mut KvbBuffer) -> i32 {
                    kvb::transaction_delete(it, key, out)
                }
                fn kvb_transaction_commit(it: Box<kvb::OpenTransaction>, out: &mut KvbBuffer) -> i32 {
                    kvb::transaction_commit(*it, out)
                }
                fn kvb_transaction_rollback(it: Box<kvb::OpenTransaction>) {
                    kvb::free(it)
                }
                fn kvb_backup(store: &$store, directory: kvb::Text, out: &mut KvbBuffer) -> i32 {
                    kvb::backup(store, directory, out)
                }
            }
        };
    };
    (@functions $(fn $name:ident $arguments:tt $(-> $result:ty)? $body:block)*) => {
        $(
            #[unsafe(no_mangle)]
            extern "C" fn $name $arguments $(-> $result)? $body
        )*
    };
}
