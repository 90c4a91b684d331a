//! Snapshots, the cursors on them, and multi-get.

use crate::SlateDb;
use futures::{StreamExt, TryStreamExt, stream};
use kvbench_plugin::{
    Cursor, Direction, Error, KeyRange, Keys, Page, Result, Snapshot, Value, Values,
};
use slatedb::bytes::Bytes;
use slatedb::config::ScanOptions;
use slatedb::{DbIterator, DbSnapshot, IterationOrder};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::sync::Arc;

/// How many gets of a multi-get are under way at once, so that their reads of files overlap.
pub const GETS_AT_ONCE: usize = 16;

/// No key is empty, so none sorts before a zero byte.
const LOWEST_KEY: &[u8] = &[0];

pub async fn get_all<'a, Get>(
    keys: Keys<'a>,
    values: &mut Values<'_>,
    get: impl Fn(&'a [u8]) -> Get,
) -> Result<()>
where
    Get: Future<Output = std::result::Result<Option<Bytes>, slatedb::Error>>,
{
    let mut answers = stream::iter(keys).map(get).buffered(GETS_AT_ONCE);
    while let Some(answer) = answers.try_next().await? {
        values.push(answer);
    }
    Ok(())
}

#[derive(Clone)]
pub struct Moment<'a> {
    store: &'a SlateDb,
    snapshot: Arc<DbSnapshot>,
}

impl<'a> Moment<'a> {
    pub fn now(store: &'a SlateDb) -> Result<Self> {
        let snapshot = store.db.snapshot();
        let snapshot = snapshot.map_err(|error| store.failure.explain(error))?;
        Ok(Self { store, snapshot })
    }

    pub fn into_cursor(self) -> Box<dyn Cursor + 'a> {
        Box::new(Scan {
            moment: self,
            rows: None,
        })
    }
}

impl Snapshot for Moment<'_> {
    fn get(&self, key: &[u8], value: &mut Value) -> Result<()> {
        value.set(self.store.runtimes.read(self.snapshot.get(key))?);
        Ok(())
    }

    fn cursor(&self) -> Result<Box<dyn Cursor + '_>> {
        Ok(self.clone().into_cursor())
    }

    fn multi_get(&self, keys: Keys, values: &mut Values) -> Result<()> {
        let getting = get_all(keys, values, |key| self.snapshot.get(key));
        self.store.runtimes.read(getting)
    }
}

struct Scan<'a> {
    moment: Moment<'a>,
    /// None if no key can be in the range.
    rows: Option<DbIterator>,
}

impl Cursor for Scan<'_> {
    fn seek(&mut self, from: &[u8]) -> Result<()> {
        let range = (Included(from.max(LOWEST_KEY)), Unbounded);
        self.seek_range(range, Direction::Forward)
    }

    /// An iterator seeks only forwards and within its range, so each seek starts a new one.
    fn seek_range(&mut self, range: KeyRange, direction: Direction) -> Result<()> {
        self.rows = None;
        if range.1 != Excluded(LOWEST_KEY) {
            let Moment { store, snapshot } = &self.moment;
            let order = match direction {
                Direction::Forward => IterationOrder::Ascending,
                Direction::Backward => IterationOrder::Descending,
            };
            let options = ScanOptions {
                order,
                ..store.scan.clone()
            };
            let scanning = snapshot.scan_with_options(range, &options);
            self.rows = Some(store.runtimes.read(scanning)?);
        }
        Ok(())
    }

    fn read(&mut self, page: &mut Page) -> Result<()> {
        let Some(rows) = &mut self.rows else {
            return Ok(());
        };
        self.moment.store.runtimes.read(async {
            while page.has_room()
                && let Some(row) = rows.next().await?
            {
                page.push(&row.key, &row.value);
            }
            Ok::<_, Error>(())
        })
    }
}
