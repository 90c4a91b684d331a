//! What [`export!`](crate::export) expands to calls. The C pointers arrive here as references and
//! boxes, which the header's promises make valid.

mod handles;

pub use handles::*;

use crate::{Error, KeyRange, Keys, Options, Report, Result, Store, Value, Values, Writes};
use std::ffi::{CStr, OsStr, c_char};
use std::mem::{ManuallyDrop, MaybeUninit};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::os::unix::ffi::OsStrExt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

pub const VERSION: u32 = 1;

const OK: i32 = 0;
const ABSENT: i32 = 1;

/// `const char *`. Like [`Slice`] and [`Buffer`], safe code cannot make one.
#[repr(transparent)]
pub struct Text(*const c_char);

impl Text {
    fn get(&self) -> &CStr {
        // SAFETY: the host passes a string that ends in a zero byte and outlives the call.
        unsafe { CStr::from_ptr(self.0) }
    }

    fn path(&self) -> &Path {
        OsStr::from_bytes(self.get().to_bytes()).as_ref()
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

/// `kvb_range`.
#[repr(C)]
pub struct Range {
    from: Slice,
    to: Slice,
}

impl Range {
    fn get(&self) -> KeyRange<'_> {
        let [from, to] = [&self.from, &self.to].map(|it| (it.length > 0).then(|| it.get()));
        (
            from.map_or(Unbounded, Included),
            to.map_or(Unbounded, Excluded),
        )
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
        let text = text.or(panic.downcast_ref().copied());
        // Further lines can be a dump of the whole store.
        let text = text
            .and_then(|it| it.lines().next())
            .unwrap_or("no message");
        Err(Error::new(format!("the engine panicked: {text}")))
    });
    let status = outcome.unwrap_or_else(|error| {
        bytes = error.message.into_bytes();
        error.status as i32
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

#[inline]
fn value(out: &mut Buffer, call: impl FnOnce(&mut Value) -> Result<()>) -> i32 {
    answer(out, |bytes| {
        let mut value = Value {
            bytes,
            found: false,
        };
        call(&mut value)?;
        Ok(if value.found { OK } else { ABSENT })
    })
}

fn values(out: &mut Buffer, call: impl FnOnce(&mut Values) -> Result<()>) -> i32 {
    answer(out, |bytes| {
        let mut values = Values { bytes, count: 0 };
        call(&mut values)?;
        Ok(values.count)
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

/// For a function outside the header that takes options and reports values.
pub fn with_options(
    options: Text,
    out: &mut Buffer,
    call: impl FnOnce(&Options, &mut Report) -> Result<()>,
) -> i32 {
    report(out, |lines| call(&Options(options.get().to_str()?), lines))
}

pub fn open<S: Store>(
    directory: Text,
    options: Text,
    store: &mut MaybeUninit<Box<S>>,
    out: &mut Buffer,
) -> i32 {
    report(out, |in_force| {
        let options = Options(options.get().to_str()?);
        store.write(Box::new(S::open(directory.path(), &options, in_force)?));
        Ok(())
    })
}

pub fn put(store: &impl Store, key: &Slice, value: &Slice, out: &mut Buffer) -> i32 {
    run(out, || store.put(key.get(), value.get()))
}

pub fn get(store: &impl Store, key: &Slice, out: &mut Buffer) -> i32 {
    value(out, |value| store.get(key.get()).map(|it| value.set(it)))
}

pub fn multi_get(store: &impl Store, keys: &Slice, out: &mut Buffer) -> i32 {
    values(out, |values| store.multi_get(Keys(keys.get()), values))
}

pub fn delete(store: &impl Store, key: &Slice, out: &mut Buffer) -> i32 {
    run(out, || store.delete(key.get()))
}

pub fn merge(store: &impl Store, key: &Slice, operand: &Slice, out: &mut Buffer) -> i32 {
    run(out, || store.merge(key.get(), operand.get()))
}

pub fn write(store: &impl Store, writes: &Slice, out: &mut Buffer) -> i32 {
    run(out, || store.write(Writes::checked(writes.get())?))
}

pub fn delete_range(store: &impl Store, range: &Range, out: &mut Buffer) -> i32 {
    run(out, || store.delete_range(range.get()))
}

pub fn backup(store: &impl Store, directory: Text, out: &mut Buffer) -> i32 {
    run(out, || store.backup(directory.path()))
}

pub fn settle(store: &impl Store, out: &mut Buffer) -> i32 {
    report(out, |lines| {
        store.settle()?;
        lines.add("idle-micros", store.idle_while_settling().as_micros());
        Ok(())
    })
}

pub fn statistics(store: &impl Store, out: &mut Buffer) -> i32 {
    report(out, |counters| store.statistics(counters))
}
