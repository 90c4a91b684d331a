//! sled as a kvbench plugin.

mod config;
mod transaction;

use kvbench_plugin::{
    Cursor, Description, Direction, Durability, Error, KeyRange, Options, Page, Report, Result,
    Store, Transaction, Write, Writes,
};
use sled::transaction::{ConflictableTransactionResult, TransactionError, TransactionalTree};
use std::fs::File;
use std::ops::Bound::{Included, Unbounded};
use std::panic::PanicHookInfo;
use std::path::{Path, PathBuf};
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};
use transaction::{Attempt, Changes};

const CLOSE_PATIENCE: Duration = Duration::from_secs(60);

struct Sled {
    db: sled::Db,
    locked_file: PathBuf,
    flush_each_write: bool,
    failure: OnceLock<String>,
    changes: Changes,
}

kvbench_plugin::export!(Sled);

impl Sled {
    /// Runs a write. After a failed one sled's flush may never return, so none follows it.
    fn change<T>(&self, flush: bool, write: impl FnOnce() -> sled::Result<T>) -> Result<T> {
        if let Some(why) = self.failure.get() {
            return Err(Error::new(format!("an earlier write failed: {why}")));
        }
        let outcome = self.changes.count(write).and_then(|outcome| {
            if flush {
                self.db.flush()?;
            }
            Ok(outcome)
        });
        Ok(outcome.inspect_err(|error| drop(self.failure.set(error.to_string())))?)
    }

    /// Runs a write, as durably as was asked.
    fn commit<T>(&self, write: impl FnOnce() -> sled::Result<T>) -> Result<()> {
        self.change(self.flush_each_write, write).map(drop)
    }

    /// Runs sled's transaction, which keeps all other reads and writes of the process out.
    fn exclusively<T>(
        &self,
        body: impl Fn(&TransactionalTree) -> ConflictableTransactionResult<T, sled::Error>,
    ) -> sled::Result<T> {
        self.db.transaction(body).map_err(|error| match error {
            TransactionError::Abort(cause) | TransactionError::Storage(cause) => cause,
        })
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
        self.commit(|| self.exclusively(apply))
    }
}

/// Some of sled's panics go on to print every row of the store. The hook is this library's alone.
fn print_briefly(panic: &PanicHookInfo) {
    let text = panic.to_string();
    let place_and_message: Vec<_> = text.lines().take(2).collect();
    eprintln!("sled {}", place_and_message.join(" "));
}

fn append(old: Option<&[u8]>, operand: &[u8]) -> Vec<u8> {
    [old.unwrap_or_default(), operand].concat()
}

impl Store for Sled {
    fn describe(asked: &Options) -> Result<Description> {
        config::describe(asked)
    }

    fn open(directory: &Path, options: &Options, in_force: &mut Report) -> Result<Self> {
        static SHORT_PANICS: Once = Once::new();
        SHORT_PANICS.call_once(|| std::panic::set_hook(Box::new(print_briefly)));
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
            changes: Changes::default(),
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
        self.commit(|| self.db.insert(key, value))
    }

    fn get(&self, key: &[u8]) -> Result<Option<impl AsRef<[u8]>>> {
        Ok(self.db.get(key)?)
    }

    fn delete(&self, key: &[u8]) -> Result<()> {
        self.commit(|| self.db.remove(key))
    }

    fn merge(&self, key: &[u8], operand: &[u8]) -> Result<()> {
        self.commit(|| self.db.merge(key, operand))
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
        self.commit(|| self.db.apply_batch(batch))
    }

    fn cursor(&self) -> Result<Box<dyn Cursor + '_>> {
        Ok(Box::new(Range {
            db: &self.db,
            rows: self.db.iter(),
            direction: Direction::Forward,
        }))
    }

    fn begin(&self) -> Result<Box<dyn Transaction + '_>> {
        Ok(Box::new(Attempt::begin(self)))
    }

    fn flush(&self) -> Result<()> {
        self.change(true, || Ok(()))
    }
}

struct Range<'a> {
    db: &'a sled::Db,
    rows: sled::Iter,
    direction: Direction,
}

impl Cursor for Range<'_> {
    fn seek(&mut self, from: &[u8]) -> Result<()> {
        self.seek_range((Included(from), Unbounded), Direction::Forward)
    }

    fn seek_range(&mut self, range: KeyRange, direction: Direction) -> Result<()> {
        self.rows = self.db.range::<&[u8], _>(range);
        self.direction = direction;
        Ok(())
    }

    fn read(&mut self, page: &mut Page) -> Result<()> {
        while page.has_room() {
            let row = match self.direction {
                Direction::Forward => self.rows.next(),
                Direction::Backward => self.rows.next_back(),
            };
            let Some((key, value)) = row.transpose()? else {
                break;
            };
            page.push(&key, &value);
        }
        Ok(())
    }
}
