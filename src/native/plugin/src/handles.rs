//! What a store hands out: cursors, snapshots and transactions.

use crate::{Error, Keys, Page, Result, Value, Values};
use std::ops::Bound;

/// The keys from an included bound to an excluded one. Either may be unbounded, and the first is
/// below the second. It is a `RangeBounds<[u8]>`, so most engines take it as it is.
pub type KeyRange<'a> = (Bound<&'a [u8]>, Bound<&'a [u8]>);

/// The order in which a range is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From its lowest key up.
    Forward,
    /// From its highest key down.
    Backward,
}

/// Walks the keys in unsigned byte order. It seeks before its first read, and after the end.
pub trait Cursor: Send {
    /// Moves, forwards or backwards, to the first key at or after `from`, which may be empty.
    fn seek(&mut self, from: &[u8]) -> Result<()>;

    /// Adds rows while the page [has room](Page::has_room) and there are more.
    fn read(&mut self, page: &mut Page) -> Result<()>;

    /// With [`Ability::BoundedCursor`](crate::Ability::BoundedCursor): makes the reads that follow
    /// give the rows of a range. It goes backwards only with
    /// [`Ability::ReverseCursor`](crate::Ability::ReverseCursor).
    fn seek_range(&mut self, _range: KeyRange, _direction: Direction) -> Result<()> {
        Err(Error::not_implemented("seek_range"))
    }
}

/// A store as it was at one moment.
pub trait Snapshot: Send {
    /// Looks up a key.
    fn get(&self, key: &[u8], value: &mut Value) -> Result<()>;

    /// Opens a cursor on the same moment.
    fn cursor(&self) -> Result<Box<dyn Cursor + '_>>;

    /// With [`Ability::MultiGet`](crate::Ability::MultiGet): pushes an answer for each key. By
    /// default each is a get.
    fn multi_get(&self, keys: Keys, values: &mut Values) -> Result<()> {
        let bytes = &mut Vec::new();
        for key in keys {
            let mut value = Value {
                bytes,
                found: false,
            };
            self.get(key, &mut value)?;
            values.push(value.found.then_some(value.bytes));
        }
        Ok(())
    }
}

/// One attempt at a serializable transaction, which stays on one thread. Any method may return
/// [`Error::conflict`], and kvbench then begins again. Dropping it rolls it back.
pub trait Transaction {
    /// Looks up a key. All gets see one state of the store, and this transaction's writes.
    fn get(&mut self, key: &[u8], value: &mut Value) -> Result<()>;

    /// Stores a value at the commit.
    fn put(&mut self, key: &[u8], value: &[u8]) -> Result<()>;

    /// Removes a key at the commit.
    fn delete(&mut self, key: &[u8]) -> Result<()>;

    /// Applies the writes atomically and as durably as a put. It is a conflict if any key that was
    /// read, present or absent, has since been changed by any kind of write.
    fn commit(self: Box<Self>) -> Result<()>;
}
