//! The calls on cursors, snapshots and transactions. Each is boxed twice to give C a thin pointer.

use super::{Buffer, Range, Slice, answer, run, value, values};
use crate::{Cursor, Direction, Keys, Page, Result, Snapshot, Store, Transaction};
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// `kvb_cursor`.
pub type OpenCursor<'a> = Box<dyn Cursor + 'a>;
/// `kvb_snapshot`.
pub type OpenSnapshot<'a> = Box<dyn Snapshot + 'a>;
/// `kvb_transaction`.
pub type OpenTransaction<'a> = Box<dyn Transaction + 'a>;
/// Where a call leaves a new handle.
pub type Place<T> = MaybeUninit<Box<T>>;

fn hand_out<T>(place: &mut Place<T>, out: &mut Buffer, open: impl FnOnce() -> Result<T>) -> i32 {
    run(out, || {
        place.write(Box::new(open()?));
        Ok(())
    })
}

pub fn free<T>(handle: T) {
    // There is nobody to tell of a panic, and the panic hook has printed it.
    let _ = catch_unwind(AssertUnwindSafe(|| drop(handle)));
}

pub fn cursor_open<'a>(
    store: &'a impl Store,
    place: &mut Place<OpenCursor<'a>>,
    out: &mut Buffer,
) -> i32 {
    hand_out(place, out, || store.cursor())
}

pub fn cursor_read(
    cursor: &mut OpenCursor,
    from: Option<&Slice>,
    limit: i32,
    out: &mut Buffer,
) -> i32 {
    answer(out, |bytes| {
        if let Some(from) = from {
            cursor.seek(from.get())?;
        }
        read_page(cursor, bytes, limit)
    })
}

pub fn cursor_read_range(
    cursor: &mut OpenCursor,
    range: Option<&Range>,
    backwards: i32,
    limit: i32,
    out: &mut Buffer,
) -> i32 {
    answer(out, |bytes| {
        if let Some(range) = range {
            let direction = match backwards {
                0 => Direction::Forward,
                _ => Direction::Backward,
            };
            cursor.seek_range(range.get(), direction)?;
        }
        read_page(cursor, bytes, limit)
    })
}

fn read_page(cursor: &mut OpenCursor, bytes: &mut Vec<u8>, limit: i32) -> Result<i32> {
    let mut page = Page {
        bytes,
        rows: 0,
        limit,
    };
    cursor.read(&mut page)?;
    Ok(page.rows)
}

pub fn snapshot_open<'a>(
    store: &'a impl Store,
    place: &mut Place<OpenSnapshot<'a>>,
    out: &mut Buffer,
) -> i32 {
    hand_out(place, out, || store.snapshot())
}

pub fn snapshot_get(snapshot: &OpenSnapshot, key: &Slice, out: &mut Buffer) -> i32 {
    value(out, |value| snapshot.get(key.get(), value))
}

pub fn snapshot_multi_get(snapshot: &OpenSnapshot, keys: &Slice, out: &mut Buffer) -> i32 {
    values(out, |values| snapshot.multi_get(Keys(keys.get()), values))
}

pub fn snapshot_cursor_open<'a>(
    snapshot: &'a OpenSnapshot,
    place: &mut Place<OpenCursor<'a>>,
    out: &mut Buffer,
) -> i32 {
    hand_out(place, out, || snapshot.cursor())
}

pub fn transaction_begin<'a>(
    store: &'a impl Store,
    place: &mut Place<OpenTransaction<'a>>,
    out: &mut Buffer,
) -> i32 {
    hand_out(place, out, || store.begin())
}

pub fn transaction_get(transaction: &mut OpenTransaction, key: &Slice, out: &mut Buffer) -> i32 {
    value(out, |value| transaction.get(key.get(), value))
}

pub fn transaction_put(
    transaction: &mut OpenTransaction,
    key: &Slice,
    value: &Slice,
    out: &mut Buffer,
) -> i32 {
    run(out, || transaction.put(key.get(), value.get()))
}

pub fn transaction_delete(transaction: &mut OpenTransaction, key: &Slice, out: &mut Buffer) -> i32 {
    run(out, || transaction.delete(key.get()))
}

pub fn transaction_commit(transaction: OpenTransaction, out: &mut Buffer) -> i32 {
    run(out, || transaction.commit())
}
