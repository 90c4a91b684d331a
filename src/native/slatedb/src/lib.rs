//! SlateDB, with a local folder as its object store, as a kvbench plugin.

mod compaction;
mod config;
mod files;
mod named_settings;
mod statistics;

use compaction::Compactions;
use config::Config;
use kvbench_plugin::{
    Cursor, Description, Durability, Error, Options, Page, Report, Result, Store, Write, Writes,
};
use slatedb::bytes::Bytes;
use slatedb::config::{FlushOptions, FlushType, ScanOptions};
use slatedb::object_store::local::LocalFileSystem;
use slatedb::{Db, DbIterator, DbSnapshot, MergeOperator, MergeOperatorError, WriteBatch};
use slatedb_common::metrics::DefaultMetricsRecorder;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tokio::runtime::{Builder, Runtime};

/// The database's path in the object store.
const ROOT: &str = "db";

struct SlateDb {
    db: Db,
    compactions: Compactions,
    metrics: Arc<DefaultMetricsRecorder>,
    scan: ScanOptions,
    flush_each_write: bool,
    tables: PathBuf,
    /// Last, so that it is dropped after all that runs on it.
    runtime: Runtime,
}

kvbench_plugin::export!(SlateDb);

impl SlateDb {
    fn commit(&self, batch: WriteBatch) -> Result<()> {
        self.runtime.block_on(async {
            self.db.write(batch).await?;
            // Waiting for the write to become durable would wait for the flush timer instead.
            if self.flush_each_write {
                self.db.flush().await?;
            }
            Ok(())
        })
    }
}

impl Store for SlateDb {
    fn describe(asked: &Options) -> Result<Description> {
        config::describe(asked)
    }

    fn open(directory: &Path, options: &Options, in_force: &mut Report) -> Result<Self> {
        let config = Config::read(options, in_force)?;
        let runtime = Builder::new_multi_thread()
            .worker_threads(options.setting("background-threads")?)
            .thread_name("slatedb")
            .enable_time()
            .build()?;
        let folder = LocalFileSystem::new_with_prefix(directory)?;
        let folder = Arc::new(folder.with_fsync(options.durability() == Durability::Fsync));
        let metrics = Arc::new(DefaultMetricsRecorder::new());
        let db = runtime.block_on(async {
            let builder = Db::builder(ROOT, folder.clone())
                .with_merge_operator(Arc::new(Append))
                .with_metrics_recorder(metrics.clone());
            config.apply(builder).build().await
        })?;
        Ok(Self {
            db,
            compactions: Compactions::new(ROOT, folder, &config.settings),
            metrics,
            scan: config.scan,
            flush_each_write: options.durability() != Durability::Buffered,
            tables: directory.join(ROOT).join("compacted"),
            runtime,
        })
    }

    fn close(self) -> Result<()> {
        Ok(self.runtime.block_on(self.db.close())?)
    }

    fn put(&self, key: &[u8], value: &[u8]) -> Result<()> {
        self.commit(batch([Write::Put(key, value)]))
    }

    fn get(&self, key: &[u8]) -> Result<Option<impl AsRef<[u8]>>> {
        Ok(self.runtime.block_on(self.db.get(key))?)
    }

    fn delete(&self, key: &[u8]) -> Result<()> {
        self.commit(batch([Write::Delete(key)]))
    }

    fn merge(&self, key: &[u8], operand: &[u8]) -> Result<()> {
        self.commit(batch([Write::Merge(key, operand)]))
    }

    fn write(&self, writes: Writes) -> Result<()> {
        self.commit(batch(writes))
    }

    fn cursor(&self) -> Result<Box<dyn Cursor + '_>> {
        Ok(Box::new(Scan {
            store: self,
            snapshot: self.db.snapshot()?,
            rows: None,
        }))
    }

    fn flush(&self) -> Result<()> {
        let flush_type = FlushType::MemTable;
        let flushing = self.db.flush_with_options(FlushOptions { flush_type });
        Ok(self.runtime.block_on(flushing)?)
    }

    fn compact(&self) -> Result<()> {
        self.flush()?;
        self.runtime.block_on(self.compactions.merge_all(&self.db))
    }

    fn settle(&self) -> Result<()> {
        self.flush()?;
        self.runtime.block_on(self.compactions.finish(&self.db))?;
        Ok(files::sync_all(&self.tables)?)
    }

    fn statistics(&self, counters: &mut Report) -> Result<()> {
        statistics::report(&self.metrics.snapshot(), &self.db.manifest(), counters);
        Ok(())
    }
}

/// SlateDB's own put, delete and merge make a batch of one, too.
fn batch<'a>(writes: impl IntoIterator<Item = Write<'a>>) -> WriteBatch {
    let mut batch = WriteBatch::new();
    for write in writes {
        match write {
            Write::Put(key, value) => batch.put(key, value),
            Write::Delete(key) => batch.delete(key),
            Write::Merge(key, operand) => batch.merge(key, operand),
        }
    }
    batch
}

struct Scan<'a> {
    store: &'a SlateDb,
    snapshot: Arc<DbSnapshot>,
    rows: Option<DbIterator>,
}

impl Cursor for Scan<'_> {
    /// An iterator seeks only forwards, so each seek starts a new one on the same snapshot.
    fn seek(&mut self, from: &[u8]) -> Result<()> {
        // No key is empty, so none sorts before a zero byte.
        let from = if from.is_empty() { &[0] } else { from };
        let scanning = self.snapshot.scan_with_options(from.., &self.store.scan);
        self.rows = Some(self.store.runtime.block_on(scanning)?);
        Ok(())
    }

    fn read(&mut self, page: &mut Page) -> Result<()> {
        let rows = self.rows.as_mut();
        let rows = rows.ok_or_else(|| Error::new("a read came before the first seek"))?;
        self.store.runtime.block_on(async {
            while page.has_room()
                && let Some(row) = rows.next().await?
            {
                page.push(&row.key, &row.value);
            }
            Ok(())
        })
    }
}

struct Append;

type Merged = std::result::Result<Bytes, MergeOperatorError>;

impl MergeOperator for Append {
    fn merge(&self, key: &Bytes, old: Option<Bytes>, operand: Bytes) -> Merged {
        self.merge_batch(key, old, &[operand])
    }

    fn merge_batch(&self, _: &Bytes, old: Option<Bytes>, operands: &[Bytes]) -> Merged {
        let parts = || old.iter().chain(operands);
        let mut joined = Vec::with_capacity(parts().map(Bytes::len).sum());
        parts().for_each(|part| joined.extend_from_slice(part));
        Ok(joined.into())
    }
}
