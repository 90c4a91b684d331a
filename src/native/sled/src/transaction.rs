//! Transactions that begin and commit, on sled's, which is a closure under one lock for the process.
//!
//! kvbench's body may read through other sessions, and would deadlock inside that closure. So its
//! reads and writes are noted, and the closure then checks the first and applies the second.

use crate::Sled;
use kvbench_plugin::{Error, Result, Transaction, Value};
use sled::IVec;
use sled::transaction::{TransactionalTree, UnabortableTransactionError};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::SeqCst};

const STRIPES: usize = 16;

/// Counts writes, so that a get need not check all earlier gets again while nobody writes.
#[derive(Default)]
pub struct Changes([Stripe; STRIPES]);

/// Threads count on cache lines of their own, since shared counters would slow plain writes.
#[derive(Default)]
#[repr(align(128))]
struct Stripe {
    begun: AtomicU64,
    ended: AtomicU64,
}

impl Changes {
    pub fn count<T>(&self, write: impl FnOnce() -> T) -> T {
        static THREADS: AtomicUsize = AtomicUsize::new(0);
        thread_local!(static STRIPE: usize = THREADS.fetch_add(1, SeqCst) % STRIPES);
        let stripe = &self.0[STRIPE.with(|number| *number)];
        stripe.begun.fetch_add(1, SeqCst);
        let outcome = write();
        stripe.ended.fetch_add(1, SeqCst);
        outcome
    }

    fn ended(&self) -> u64 {
        self.0.iter().map(|it| it.ended.load(SeqCst)).sum()
    }

    /// Whether no write has been under way since [`Self::ended`] gave that number.
    fn none_since(&self, ended: u64) -> bool {
        self.0.iter().map(|it| it.begun.load(SeqCst)).sum::<u64>() == ended
    }
}

pub struct Attempt<'a> {
    store: &'a Sled,
    reads: BTreeMap<IVec, Option<IVec>>,
    writes: BTreeMap<IVec, Option<IVec>>,
    /// The writes that had ended when all reads last held together.
    checked_at: u64,
}

impl<'a> Attempt<'a> {
    pub fn begin(store: &'a Sled) -> Self {
        Self {
            store,
            reads: BTreeMap::new(),
            writes: BTreeMap::new(),
            checked_at: store.changes.ended(),
        }
    }

    /// Reads a new key at a moment at which all earlier reads hold too.
    fn read(&mut self, key: &[u8]) -> Result<Option<IVec>> {
        let changes = &self.store.changes;
        let found = self.store.db.get(key)?;
        if self.reads.is_empty() || changes.none_since(self.checked_at) {
            return Ok(found);
        }
        self.checked_at = changes.ended();
        let found = self.store.exclusively(|tree| {
            let holds = self.reads_hold(tree)?;
            Ok(holds.then_some(tree.get(key)?))
        })?;
        found.ok_or_else(Error::conflict)
    }

    fn reads_hold(
        &self,
        tree: &TransactionalTree,
    ) -> std::result::Result<bool, UnabortableTransactionError> {
        for (key, seen) in &self.reads {
            if tree.get(key)? != *seen {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Transaction for Attempt<'_> {
    fn get(&mut self, key: &[u8], value: &mut Value) -> Result<()> {
        if let Some(known) = self.writes.get(key).or_else(|| self.reads.get(key)) {
            value.set(known.as_ref());
        } else {
            let found = self.read(key)?;
            value.set(found.as_ref());
            self.reads.insert(key.into(), found);
        }
        Ok(())
    }

    fn put(&mut self, key: &[u8], value: &[u8]) -> Result<()> {
        self.writes.insert(key.into(), Some(value.into()));
        Ok(())
    }

    fn delete(&mut self, key: &[u8]) -> Result<()> {
        self.writes.insert(key.into(), None);
        Ok(())
    }

    fn commit(self: Box<Self>) -> Result<()> {
        let store = self.store;
        let committed = store.change(false, || {
            store.exclusively(|tree| {
                if !self.reads_hold(tree)? {
                    return Ok(false);
                }
                for (key, value) in &self.writes {
                    match value {
                        Some(value) => tree.insert(key, value)?,
                        None => tree.remove(key)?,
                    };
                }
                if store.flush_each_write && !self.writes.is_empty() {
                    tree.flush();
                }
                Ok(true)
            })
        })?;
        committed.then_some(()).ok_or_else(Error::conflict)
    }
}
