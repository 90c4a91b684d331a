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
mod options;
mod packed;

pub use description::{Capability, Description, Durability, OptionKind};
pub use error::{Error, Result};
pub use options::{Options, Report};
pub use packed::{Page, Write, Writes};

use std::path::Path;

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
        Err(Error::new("merge is not implemented"))
    }

    /// With [`Capability::Flush`]: writes what is in memory to the engine's files.
    fn flush(&self) -> Result<()> {
        Ok(())
    }

    /// With [`Capability::Compact`]: flushes, then compacts the whole key range.
    fn compact(&self) -> Result<()> {
        Err(Error::new("compact is not implemented"))
    }

    /// Flushes, then waits until no background work is running or due.
    fn settle(&self) -> Result<()> {
        self.flush()
    }

    /// With [`Capability::Statistics`]: reports whole numbers, counted since open.
    fn statistics(&self, _counters: &mut Report) -> Result<()> {
        Ok(())
    }
}

/// Walks the keys in unsigned byte order. It seeks before its first read, and after the end.
pub trait Cursor: Send {
    /// Moves, forwards or backwards, to the first key at or after `from`, which may be empty.
    fn seek(&mut self, from: &[u8]) -> Result<()>;

    /// Adds rows while the page [has room](Page::has_room) and there are more.
    fn read(&mut self, page: &mut Page) -> Result<()>;
}
