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
                // The host closes a cursor before its store, so to the cursor the store is static.
                fn kvb_cursor_open(
                    store: &'static $store,
                    cursor: &mut MaybeUninit<Box<kvb::OpenCursor<'static>>>,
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
                    kvb::cursor_close(cursor)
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
                    kvb::run(out, || $crate::Store::settle(store))
                }
                fn kvb_statistics(store: &$store, out: &mut KvbBuffer) -> i32 {
                    kvb::statistics(store, out)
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
