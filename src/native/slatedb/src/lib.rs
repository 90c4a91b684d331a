//! SlateDB, on a local folder or on S3, as a kvbench plugin.

mod backup;
mod compaction;
mod config;
mod failure;
mod files;
mod named_settings;
mod objects;
mod place;
mod reads;
mod runtimes;
mod s3;
mod statistics;
mod transaction;

use compaction::Compactions;
use config::Config;
use failure::Failure;
use kvbench_plugin::{
    Cursor, Description, Durability, Error, Keys, Options, Report, Result, Snapshot, Store,
    Transaction, Values, Write, Writes,
};
use place::Place;
use reads::Moment;
use runtimes::Runtimes;
use slatedb::admin::Admin;
use slatedb::bytes::Bytes;
use slatedb::config::{FlushOptions, FlushType, ScanOptions};
use slatedb::{Db, MergeOperator, MergeOperatorError, WriteBatch};
use slatedb_common::metrics::DefaultMetricsRecorder;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use transaction::Attempt;

/// The database's path in the object store.
const ROOT: &str = "db";

struct SlateDb {
    db: Db,
    admin: Arc<Admin>,
    compactions: Compactions,
    metrics: Arc<DefaultMetricsRecorder>,
    failure: Failure,
    scan: ScanOptions,
    flush_each_write: bool,
    place: Place,
    idle_micros: AtomicU64,
    /// Last, so that they are dropped after all that runs on them.
    runtimes: Runtimes,
}

kvbench_plugin::export!(SlateDb);

impl SlateDb {
    fn commit(&self, batch: WriteBatch) -> Result<()> {
        self.runtimes.write(async {
            self.db.write(batch).await?;
            self.make_durable().await
        })
    }

    /// Waiting for a write to become durable would wait for the flush timer instead.
    async fn make_durable(&self) -> Result<()> {
        if self.flush_each_write {
            self.db.flush().await?;
        }
        Ok(())
    }
}

impl Store for SlateDb {
    fn describe(asked: &Options) -> Result<Description> {
        config::describe(asked)
    }

    fn open(directory: &Path, options: &Options, in_force: &mut Report) -> Result<Self> {
        let config = Config::read(directory, options, in_force)?;
        let failure = Failure::default();
        let threads = options.setting("background-threads")?;
        let runtimes = Runtimes::start(threads, config.write_on_caller, &failure)?;
        let place = Place::open(directory, options, in_force, &runtimes, &failure)?;
        let metrics = Arc::new(DefaultMetricsRecorder::new());
        let db = runtimes.open(|| {
            let builder = Db::builder(ROOT, place.objects.clone())
                .with_merge_operator(Arc::new(Append))
                .with_metrics_recorder(metrics.clone());
            config.apply(builder)
        })?;
        let admin = Arc::new(Admin::builder(ROOT, place.uncounted.clone()).build());
        Ok(Self {
            db,
            compactions: Compactions::new(admin.clone(), &config.settings, place.pause()),
            admin,
            metrics,
            failure,
            scan: config.scan,
            flush_each_write: options.durability() != Durability::Buffered,
            place,
            idle_micros: AtomicU64::new(0),
            runtimes,
        })
    }

    fn close(self) -> Result<()> {
        // After a failure SlateDB closes without a flush, and without a word of what that loses.
        let failed = self.db.status().close_reason.is_some();
        self.failure.stop_watching();
        self.runtimes.write(self.db.close())?;
        if failed && !self.flush_each_write {
            let loss = Error::new("the newest writes may not have been saved");
            return Err(self.failure.explain(loss));
        }
        Ok(())
    }

    fn put(&self, key: &[u8], value: &[u8]) -> Result<()> {
        self.commit(batch([Write::Put(key, value)]))
    }

    fn get(&self, key: &[u8]) -> Result<Option<impl AsRef<[u8]>>> {
        self.runtimes.read(self.db.get(key))
    }

    fn multi_get(&self, keys: Keys, values: &mut Values) -> Result<()> {
        let getting = reads::get_all(keys, values, |key| self.db.get(key));
        self.runtimes.read(getting)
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
        Ok(Moment::now(self)?.into_cursor())
    }

    fn snapshot(&self) -> Result<Box<dyn Snapshot + '_>> {
        Ok(Box::new(Moment::now(self)?))
    }

    fn begin(&self) -> Result<Box<dyn Transaction + '_>> {
        Ok(Box::new(Attempt::begin(self)?))
    }

    fn backup(&self, directory: &Path) -> Result<()> {
        backup::write(self, directory)
    }

    fn flush(&self) -> Result<()> {
        let flush_type = FlushType::MemTable;
        let flushing = self.db.flush_with_options(FlushOptions { flush_type });
        self.runtimes.write(flushing)
    }

    fn compact(&self) -> Result<()> {
        self.flush()?;
        self.runtimes.read(self.compactions.merge_all(&self.db))
    }

    fn settle(&self) -> Result<()> {
        self.flush()?;
        let idle = self.runtimes.read(self.compactions.finish(&self.db))?;
        self.idle_micros.store(idle.as_micros() as u64, Relaxed);
        self.place.sync_tables()
    }

    fn idle_while_settling(&self) -> Duration {
        Duration::from_micros(self.idle_micros.load(Relaxed))
    }

    fn statistics(&self, counters: &mut Report) -> Result<()> {
        statistics::report(&self.metrics.snapshot(), &self.db.manifest(), counters);
        self.place.report(counters);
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
