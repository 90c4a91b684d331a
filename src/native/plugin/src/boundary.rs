//! What [`export!`](crate::export) expands to calls. The C pointers arrive here as references and
//! boxes, which the header's promises make valid.

use crate::{Cursor, Error, Options, Page, Report, Result, Store, Writes};
use std::ffi::{CStr, OsStr, c_char};
use std::mem::{ManuallyDrop, MaybeUninit};
use std::os::unix::ffi::OsStrExt;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub const VERSION: u32 = 1;

const OK: i32 = 0;
const ABSENT: i32 = 1;
const ERROR: i32 = -1;
const BAD_OPTION: i32 = -2;

/// `const char *`. Like [`Slice`] and [`Buffer`], safe code cannot make one.
#[repr(transparent)]
pub struct Text(*const c_char);

impl Text {
    fn get(&self) -> &CStr {
        // SAFETY: the host passes a string that ends in a zero byte and outlives the call.
        unsafe { CStr::from_ptr(self.0) }
    }
}

/// `kvb_slice`.
#[repr(C)]
pub struct Slice {
    data: *const u8,
    length: usize,
}

impl Slice {
    #[inline]
    fn get(&self) -> &[u8] {
        // SAFETY: the host passes that many bytes, never at null, and they outlive the call.
        unsafe { std::slice::from_raw_parts(self.data, self.length) }
    }
}

/// `kvb_buffer`: all zero, or the parts of a vector.
#[repr(C)]
pub struct Buffer {
    data: *mut u8,
    length: usize,
    capacity: usize,
}

impl Buffer {
    #[inline]
    fn replace(&mut self, bytes: Vec<u8>) -> Vec<u8> {
        let old = if self.capacity == 0 {
            Vec::new()
        } else {
            // SAFETY: only the lines below set the pointer and the capacity.
            unsafe { Vec::from_raw_parts(self.data, 0, self.capacity) }
        };
        let mut bytes = ManuallyDrop::new(bytes);
        (self.data, self.length, self.capacity) =
            (bytes.as_mut_ptr(), bytes.len(), bytes.capacity());
        old
    }
}

/// Runs a call that writes its answer, and turns an error or a panic into a status and a message.
#[inline]
fn answer(out: &mut Buffer, call: impl FnOnce(&mut Vec<u8>) -> Result<i32>) -> i32 {
    let mut bytes = out.replace(Vec::new());
    let outcome = catch_unwind(AssertUnwindSafe(|| call(&mut bytes))).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text
            .or(panic.downcast_ref().copied())
            .unwrap_or("no message");
        Err(Error::new(format!("the engine panicked: {text}")))
    });
    let status = outcome.unwrap_or_else(|error| {
        bytes = error.message.into_bytes();
        if error.bad_option { BAD_OPTION } else { ERROR }
    });
    out.replace(bytes);
    status
}

/// Runs a call that has no answer.
#[inline]
pub fn run(out: &mut Buffer, call: impl FnOnce() -> Result<()>) -> i32 {
    answer(out, |_| call().map(|()| OK))
}

fn report(out: &mut Buffer, call: impl FnOnce(&mut Report) -> Result<()>) -> i32 {
    answer(out, |bytes| {
        let mut lines = Report::default();
        call(&mut lines)?;
        *bytes = lines.0.into_bytes();
        Ok(OK)
    })
}

pub fn buffer_free(buffer: &mut Buffer) {
    buffer.replace(Vec::new());
}

pub fn describe<S: Store>(asked: Text, out: &mut Buffer) -> i32 {
    report(out, |lines| {
        *lines = S::describe(&Options(asked.get().to_str()?))?.0;
        Ok(())
    })
}

pub fn open<S: Store>(
    directory: Text,
    options: Text,
    store: &mut MaybeUninit<Box<S>>,
    out: &mut Buffer,
) -> i32 {
    report(out, |in_force| {
        let directory = OsStr::from_bytes(directory.get().to_bytes()).as_ref();
        let options = Options(options.get().to_str()?);
        store.write(Box::new(S::open(directory, &options, in_force)?));
        Ok(())
    })
}

pub fn put(store: &impl Store, key: &Slice, value: &Slice, out: &mut Buffer) -> i32 {
    run(out, || store.put(key.get(), value.get()))
}

pub fn get(store: &impl Store, key: &Slice, out: &mut Buffer) -> i32 {
    answer(out, |bytes| {
        let Some(value) = store.get(key.get())? else {
            return Ok(ABSENT);
        };
        bytes.extend_from_slice(value.as_ref());
        Ok(OK)
    })
}

pub fn delete(store: &impl Store, key: &Slice, out: &mut Buffer) -> i32 {
    run(out, || store.delete(key.get()))
}

pub fn merge(store: &impl Store, key: &Slice, operand: &Slice, out: &mut Buffer) -> i32 {
    run(out, || store.merge(key.get(), operand.get()))
}

pub fn write(store: &impl Store, writes: &Slice, out: &mut Buffer) -> i32 {
    run(out, || store.write(Writes(writes.get())))
}

pub fn statistics(store: &impl Store, out: &mut Buffer) -> i32 {
    report(out, |counters| store.statistics(counters))
}

/// `kvb_cursor`. It is boxed once more to give C a thin pointer.
pub struct OpenCursor<'a>(Box<dyn Cursor + 'a>);

pub fn cursor_open<'a>(
    store: &'a impl Store,
    cursor: &mut MaybeUninit<Box<OpenCursor<'a>>>,
    out: &mut Buffer,
) -> i32 {
    run(out, || {
        cursor.write(Box::new(OpenCursor(store.cursor()?)));
        Ok(())
    })
}

pub fn cursor_read(
    cursor: &mut OpenCursor,
    from: Option<&Slice>,
    limit: i32,
    out: &mut Buffer,
) -> i32 {
    answer(out, |bytes| {
        if let Some(from) = from {
            cursor.0.seek(from.get())?;
        }
        let mut page = Page {
            bytes,
            rows: 0,
            limit,
        };
        cursor.0.read(&mut page)?;
        Ok(page.rows)
    })
}

pub fn cursor_close(cursor: Box<OpenCursor>) {
    // There is nobody to tell of a panic, and the panic hook has printed it.
    let _ = catch_unwind(AssertUnwindSafe(|| drop(cursor)));
}
