//! Makes a Rust storage engine a kvbench plugin: implement [`Store`], and call [`export!`] once in
//! a crate of type `cdylib`. `include/kvbench_plugin.h` states the contract in full.
//!
//! A panic in the engine reaches kvbench as an error, unless the crate is built with
//! `panic = "abort"`.
#![warn(missing_docs)]

#[doc(hidden)]
pub mod boundary;
mod description;
mod error;
mod export;
mod handles;
mod options;
mod packed;

pub use description::{Ability, Capability, Description, Durability, OptionKind, Support};
pub use error::{Error, Result};
pub use handles::{Cursor, Direction, KeyRange, Snapshot, Transaction};
pub use options::{Options, Report};
pub use packed::{Keys, Page, Value, Values, Write, Writes};

use std::path::Path;
use std::time::Duration;

/// An open database, which many threads call at once.
pub trait Store: Sized + Send + Sync + 'static {
    /// Describes the engine, and what it would make of the common settings in `asked`.
    fn describe(asked: &Options) -> Result<Description>;

    /// Opens or creates a store in a directory that exists, and reports its own options in force.
    /// `options` holds the common settings as described, and the own options that the user gave.
    fn open(directory: &Path, options: &Options, in_force: &mut Report) -> Result<Self>;

    /// Closes the store, losing no write.
    fn close(self) -> Result<()>;

    /// Stores a value, which may be empty.
    fn put(&self, key: &[u8], value: &[u8]) -> Result<()>;

    /// Returns a key's value.
    fn get(&self, key: &[u8]) -> Result<Option<impl AsRef<[u8]>>>;

    /// Removes a key, present or not.
    fn delete(&self, key: &[u8]) -> Result<()>;

    /// Applies one or more writes, in order and atomically.
    fn write(&self, writes: Writes) -> Result<()>;

    /// Opens a cursor, which stays open while other calls write.
    fn cursor(&self) -> Result<Box<dyn Cursor + '_>>;

    /// With [`Capability::NativeMerge`]: appends to a key's value; an absent key counts as empty.
    fn merge(&self, _key: &[u8], _operand: &[u8]) -> Result<()> {
        Err(Error::not_implemented("merge"))
    }

    /// With [`Capability::Flush`]: writes what is in memory to the engine's files.
    fn flush(&self) -> Result<()> {
        Ok(())
    }

    /// With [`Capability::Compact`]: flushes, then compacts the whole key range.
    fn compact(&self) -> Result<()> {
        Err(Error::not_implemented("compact"))
    }

    /// Flushes, then waits until no background work is running or due.
    fn settle(&self) -> Result<()> {
        self.flush()
    }

    /// Returns how long the last [`settle`](Self::settle) waited while no work ran. That time is
    /// not charged to the engine.
    fn idle_while_settling(&self) -> Duration {
        Duration::ZERO
    }

    /// With [`Capability::Statistics`]: reports whole numbers, counted since open.
    fn statistics(&self, _counters: &mut Report) -> Result<()> {
        Ok(())
    }

    /// With [`Ability::MultiGet`]: pushes an answer for each key. By default each is a get.
    fn multi_get(&self, keys: Keys, values: &mut Values) -> Result<()> {
        for key in keys {
            values.push(self.get(key)?);
        }
        Ok(())
    }

    /// With [`Ability::DeleteRange`]: removes the keys of a range atomically.
    fn delete_range(&self, _range: KeyRange) -> Result<()> {
        Err(Error::not_implemented("delete_range"))
    }

    /// With [`Ability::Snapshot`]: returns the store as it is now.
    fn snapshot(&self) -> Result<Box<dyn Snapshot + '_>> {
        Err(Error::not_implemented("snapshot"))
    }

    /// With [`Ability::Transaction`]: begins one.
    fn begin(&self) -> Result<Box<dyn Transaction + '_>> {
        Err(Error::not_implemented("begin"))
    }

    /// With [`Ability::Backup`]: creates `directory` and writes a store into it with the rows of
    /// one moment, while other threads write. The copy must not need this store's files.
    fn backup(&self, _directory: &Path) -> Result<()> {
        Err(Error::not_implemented("backup"))
    }
}
