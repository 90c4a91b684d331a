//! sled as a kvbench plugin.

mod config;

use kvbench_plugin::{
    Cursor, Description, Durability, Error, Options, Page, Report, Result, Store, Write, Writes,
};
use sled::transaction::{ConflictableTransactionResult, TransactionalTree};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const CLOSE_PATIENCE: Duration = Duration::from_secs(60);

struct Sled {
    db: sled::Db,
    locked_file: PathBuf,
    flush_each_write: bool,
}

kvbench_plugin::export!(Sled);

impl Sled {
    fn acknowledge(&self) -> Result<()> {
        if self.flush_each_write {
            self.db.flush()?;
        }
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
        self.db.transaction(apply)?;
        self.acknowledge()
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
        })
    }

    fn close(self) -> Result<()> {
        self.db.flush()?;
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
        self.db.insert(key, value)?;
        self.acknowledge()
    }

    fn get(&self, key: &[u8]) -> Result<Option<impl AsRef<[u8]>>> {
        Ok(self.db.get(key)?)
    }

    fn delete(&self, key: &[u8]) -> Result<()> {
        self.db.remove(key)?;
        self.acknowledge()
    }

    fn merge(&self, key: &[u8], operand: &[u8]) -> Result<()> {
        self.db.merge(key, operand)?;
        self.acknowledge()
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
        self.db.apply_batch(batch)?;
        self.acknowledge()
    }

    fn cursor(&self) -> Result<Box<dyn Cursor + '_>> {
        Ok(Box::new(Range(&self.db, self.db.iter())))
    }

    fn flush(&self) -> Result<()> {
        self.db.flush()?;
        Ok(())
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
