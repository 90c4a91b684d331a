//! sled as a kvbench plugin.

mod config;

use kvbench_plugin::{
    Cursor, Description, Durability, Error, Options, Page, Report, Result, Store, Write, Writes,
};
use sled::transaction::{ConflictableTransactionResult, TransactionError, TransactionalTree};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

const CLOSE_PATIENCE: Duration = Duration::from_secs(60);

struct Sled {
    db: sled::Db,
    locked_file: PathBuf,
    flush_each_write: bool,
    failure: OnceLock<String>,
}

kvbench_plugin::export!(Sled);

impl Sled {
    /// Runs a write. After a failed one sled's flush may never return, so none follows it.
    fn change<T>(&self, flush: bool, write: impl FnOnce() -> sled::Result<T>) -> Result<()> {
        if let Some(why) = self.failure.get() {
            return Err(Error::new(format!("an earlier write failed: {why}")));
        }
        write()
            .and_then(|_| if flush { self.db.flush() } else { Ok(0) })
            .inspect_err(|error| drop(self.failure.set(error.to_string())))?;
        Ok(())
    }

    /// A batch of sled's has no merges, so they are worked out inside a transaction.
    fn transact(&self, writes: Writes) -> Result<()> {
        let apply = |tree: &TransactionalTree| -> ConflictableTransactionResult<(), sled::Error> {
            for write in writes.clone() {
                match write {
                    Write::Put(key, value) => tree.insert(key, value)?,
                    Write::Delete(key) => tree.remove(key)?,
                    Write::Merge(key, operand) => {
                        tree.insert(key, append(tree.get(key)?.as_deref(), operand))?
                    }
                };
            }
            Ok(())
        };
        self.change(self.flush_each_write, || {
            self.db.transaction(apply).map_err(|error| match error {
                TransactionError::Abort(cause) | TransactionError::Storage(cause) => cause,
            })
        })
    }
}

fn append(old: Option<&[u8]>, operand: &[u8]) -> Vec<u8> {
    [old.unwrap_or_default(), operand].concat()
}

impl Store for Sled {
    fn describe(asked: &Options) -> Result<Description> {
        config::describe(asked)
    }

    fn open(directory: &Path, options: &Options, in_force: &mut Report) -> Result<Self> {
        let config = config::read(options, in_force)?.path(directory);
        let db = config.open().map_err(|error| match error {
            sled::Error::Unsupported(why) => Error::bad_option(why),
            other => other.into(),
        })?;
        db.set_merge_operator(|_: &[u8], old: Option<&[u8]>, operand: &[u8]| {
            Some(append(old, operand))
        });
        Ok(Self {
            db,
            locked_file: directory.join("db"),
            flush_each_write: options.durability() == Durability::Process,
            failure: OnceLock::new(),
        })
    }

    fn close(self) -> Result<()> {
        if let Err(error) = self.flush() {
            // Dropping flushes too. The file stays locked until the process ends.
            std::mem::forget(self.db);
            return Err(error);
        }
        drop(self.db);
        // sled's threads may hold its file for a moment longer, and a reopen would then fail.
        let (file, start) = (File::open(&self.locked_file)?, Instant::now());
        while file.try_lock().is_err() {
            if start.elapsed() > CLOSE_PATIENCE {
                return Err(Error::new("the file is still locked a minute after close"));
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(file.unlock()?)
    }

    fn put(&self, key: &[u8], value: &[u8]) -> Result<()> {
        self.change(self.flush_each_write, || self.db.insert(key, value))
    }

    fn get(&self, key: &[u8]) -> Result<Option<impl AsRef<[u8]>>> {
        Ok(self.db.get(key)?)
    }

    fn delete(&self, key: &[u8]) -> Result<()> {
        self.change(self.flush_each_write, || self.db.remove(key))
    }

    fn merge(&self, key: &[u8], operand: &[u8]) -> Result<()> {
        self.change(self.flush_each_write, || self.db.merge(key, operand))
    }

    fn write(&self, writes: Writes) -> Result<()> {
        let mut batch = sled::Batch::default();
        for write in writes.clone() {
            match write {
                Write::Put(key, value) => batch.insert(key, value),
                Write::Delete(key) => batch.remove(key),
                Write::Merge(..) => return self.transact(writes),
            }
        }
        self.change(self.flush_each_write, || self.db.apply_batch(batch))
    }

    fn cursor(&self) -> Result<Box<dyn Cursor + '_>> {
        Ok(Box::new(Range(&self.db, self.db.iter())))
    }

    fn flush(&self) -> Result<()> {
        self.change(true, || Ok(()))
    }
}

struct Range<'a>(&'a sled::Db, sled::Iter);

impl Cursor for Range<'_> {
    fn seek(&mut self, from: &[u8]) -> Result<()> {
        self.1 = self.0.range(from..);
        Ok(())
    }

    fn read(&mut self, page: &mut Page) -> Result<()> {
        while page.has_room()
            && let Some((key, value)) = self.1.next().transpose()?
        {
            page.push(&key, &value);
        }
        Ok(())
    }
}
