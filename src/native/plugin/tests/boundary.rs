//! Calls an exported store as a C host does. The Java tests cover the paths on which nothing fails.

use kvbench_plugin::{
    Cursor, Description, Durability, Options, Page, Report, Result, Store, Writes,
};
use std::ffi::{CStr, c_char, c_void};
use std::path::Path;
use std::ptr::null_mut;

struct Hostile;

impl Store for Hostile {
    fn describe(_: &Options) -> Result<Description> {
        Ok(Description::new("hostile", "1\n2", &[Durability::Buffered]).limits(5, 6))
    }

    fn open(_: &Path, options: &Options, _: &mut Report) -> Result<Self> {
        options.get::<u8>("level")?;
        Ok(Self)
    }

    fn close(self) -> Result<()> {
        std::panic::panic_any(7)
    }

    fn put(&self, key: &[u8], _: &[u8]) -> Result<()> {
        panic!("cannot put {key:?}")
    }

    fn get(&self, key: &[u8]) -> Result<Option<impl AsRef<[u8]>>> {
        Ok(Some(key.to_vec()))
    }

    fn delete(&self, _: &[u8]) -> Result<()> {
        Err(std::io::Error::other("the disk is full").into())
    }

    fn write(&self, _: Writes) -> Result<()> {
        Ok(())
    }

    fn cursor(&self) -> Result<Box<dyn Cursor + '_>> {
        Ok(Box::new(HostileCursor))
    }
}

struct HostileCursor;

impl Cursor for HostileCursor {
    fn seek(&mut self, _: &[u8]) -> Result<()> {
        Ok(())
    }

    fn read(&mut self, page: &mut Page) -> Result<()> {
        page.push(b"half", b"a page");
        panic!("lost my place\nin all these rows")
    }
}

impl Drop for HostileCursor {
    fn drop(&mut self) {
        panic!("cannot let go")
    }
}

kvbench_plugin::export!(Hostile);

#[repr(C)]
struct Slice(*const u8, usize);

#[repr(C)]
struct Buffer(*mut u8, usize, usize);

type Handle = *mut c_void;

unsafe extern "C" {
    fn kvb_buffer_free(buffer: &mut Buffer);
    fn kvb_describe(asked: *const c_char, out: &mut Buffer) -> i32;
    fn kvb_open(at: *const c_char, with: *const c_char, it: &mut Handle, out: &mut Buffer) -> i32;
    fn kvb_close(store: Handle, out: &mut Buffer) -> i32;
    fn kvb_put(store: Handle, key: &Slice, value: &Slice, out: &mut Buffer) -> i32;
    fn kvb_get(store: Handle, key: &Slice, out: &mut Buffer) -> i32;
    fn kvb_delete(store: Handle, key: &Slice, out: &mut Buffer) -> i32;
    fn kvb_write(store: Handle, writes: &Slice, out: &mut Buffer) -> i32;
    fn kvb_multi_get(store: Handle, keys: &Slice, out: &mut Buffer) -> i32;
    fn kvb_transaction_begin(store: Handle, transaction: &mut Handle, out: &mut Buffer) -> i32;
    fn kvb_cursor_open(store: Handle, cursor: &mut Handle, out: &mut Buffer) -> i32;
    fn kvb_cursor_read(cursor: Handle, from: &Slice, limit: i32, out: &mut Buffer) -> i32;
    fn kvb_cursor_close(cursor: Handle);
}

const KEY: Slice = Slice(b"k".as_ptr(), 1);

/// Returns the status and the answer of a call, with a space between them.
fn call(function: impl FnOnce(&mut Buffer) -> i32) -> String {
    let mut out = Buffer(null_mut(), 0, 0);
    let status = function(&mut out);
    let answer = String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(out.0, out.1) });
    let both = format!("{status} {answer}");
    unsafe { kvb_buffer_free(&mut out) };
    both
}

fn open(options: &CStr) -> (Handle, String) {
    let mut store = null_mut();
    let answer = call(|out| unsafe { kvb_open(c".".as_ptr(), options.as_ptr(), &mut store, out) });
    (store, answer)
}

#[test]
fn a_panic_is_an_error_and_the_store_goes_on() {
    let (store, _) = open(c"");
    assert_eq!(
        call(|out| unsafe { kvb_put(store, &KEY, &KEY, out) }),
        "-1 the engine panicked: cannot put [107]"
    );
    assert_eq!(call(|out| unsafe { kvb_get(store, &KEY, out) }), "0 k");
    assert_eq!(
        call(|out| unsafe { kvb_close(store, out) }),
        "-1 the engine panicked: no message"
    );
}

#[test]
fn a_panic_in_a_cursor_leaves_no_rows_in_the_message() {
    let (store, mut cursor) = (open(c"").0, null_mut());
    call(|out| unsafe { kvb_cursor_open(store, &mut cursor, out) });
    assert_eq!(
        call(|out| unsafe { kvb_cursor_read(cursor, &KEY, 5, out) }),
        "-1 the engine panicked: lost my place"
    );
    unsafe { kvb_cursor_close(cursor) };
}

#[test]
fn an_error_keeps_its_message() {
    let (store, _) = open(c"");
    assert_eq!(
        call(|out| unsafe { kvb_delete(store, &KEY, out) }),
        "-1 the disk is full"
    );
}

#[test]
fn a_bad_batch_never_reaches_the_store() {
    let (store, _) = open(c"");
    let write = |second: &[u8]| {
        let writes = [b"\0\x01\0\0\0\x01\0\0\0kv", second].concat();
        call(|out| unsafe { kvb_write(store, &Slice(writes.as_ptr(), writes.len()), out) })
    };
    assert_eq!(write(b"\x02\x01\0\0\0\x01\0\0\0kv"), "0 ");
    assert_eq!(
        write(b"\x03\x01\0\0\0\x01\0\0\0kv"),
        "-1 unknown kind of write in a batch: 3"
    );
    assert_eq!(
        write(b"\x02\x01\0\0\0\x01\0\0\0k"),
        "-1 a batch ends within a write"
    );
}

#[test]
fn a_store_with_only_the_required_methods_has_defaults_for_the_rest() {
    let (store, mut transaction) = (open(c"").0, null_mut());
    let keys = b"\x01\0\0\0a\x02\0\0\0bc";
    assert_eq!(
        call(|out| unsafe { kvb_multi_get(store, &Slice(keys.as_ptr(), keys.len()), out) }),
        "2 \x01\0\0\0a\x02\0\0\0bc"
    );
    assert_eq!(
        call(|out| unsafe { kvb_transaction_begin(store, &mut transaction, out) }),
        "-1 begin is not implemented"
    );
}

#[test]
fn a_bad_option_has_its_own_status_and_is_named() {
    let (store, answer) = open(c"levels=1\nlevel=300\n");
    assert!(store.is_null());
    assert!(answer.starts_with("-2 level cannot be '300'"), "{answer}");
}

#[test]
fn a_description_has_one_line_for_each_value() {
    assert_eq!(
        call(|out| unsafe { kvb_describe(c"".as_ptr(), out) }),
        "0 name=hostile\nversion=1 2\ndurabilities=buffered\nmax-key-bytes=5\nmax-value-bytes=6\n"
    );
}
