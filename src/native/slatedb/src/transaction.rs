//! SlateDB's transactions, under its serializable snapshot isolation.

use crate::SlateDb;
use kvbench_plugin::{Error, Result, Transaction, Value};
use slatedb::{DbTransaction, ErrorKind, IsolationLevel};

pub struct Attempt<'a> {
    store: &'a SlateDb,
    transaction: DbTransaction,
}

impl<'a> Attempt<'a> {
    pub fn begin(store: &'a SlateDb) -> Result<Self> {
        let transaction = store.db.begin(IsolationLevel::SerializableSnapshot);
        let transaction = transaction.map_err(|error| store.failure.explain(error))?;
        Ok(Self { store, transaction })
    }
}

impl Transaction for Attempt<'_> {
    fn get(&mut self, key: &[u8], value: &mut Value) -> Result<()> {
        value.set(self.store.runtimes.read(self.transaction.get(key))?);
        Ok(())
    }

    fn put(&mut self, key: &[u8], value: &[u8]) -> Result<()> {
        Ok(self.transaction.put(key, value)?)
    }

    fn delete(&mut self, key: &[u8]) -> Result<()> {
        Ok(self.transaction.delete(key)?)
    }

    fn commit(self: Box<Self>) -> Result<()> {
        let Self { store, transaction } = *self;
        store.runtimes.write(async {
            match transaction.commit().await {
                Ok(Some(_)) => store.make_durable().await,
                Ok(None) => Ok(()),
                Err(error) if error.kind() == ErrorKind::Transaction => Err(Error::conflict()),
                Err(error) => Err(error.into()),
            }
        })
    }
}
