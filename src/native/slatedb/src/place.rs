//! Where a store's objects are: in its directory, or in a bucket.

use crate::failure::Failure;
use crate::objects::{Guard, Objects};
use crate::runtimes::Runtimes;
use crate::s3::{self, Bucket, Requests};
use crate::{ROOT, files};
use futures::TryStreamExt;
use kvbench_plugin::{Durability, Error, Options, Report, Result};
use object_store::local::LocalFileSystem;
use object_store::{ObjectStore, ObjectStoreExt};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// The file in which a directory names the bucket that its store is in.
const SIGN: &str = "OBJECT-STORE";

pub struct Place {
    pub objects: Arc<dyn ObjectStore>,
    /// The same objects, for the requests that kvbench makes and an application would not.
    pub uncounted: Arc<dyn ObjectStore>,
    directory: PathBuf,
    /// None on a folder.
    requests: Option<Arc<Requests>>,
}

impl Place {
    pub fn open(
        directory: &Path,
        options: &Options,
        in_force: &mut Report,
        runtimes: &Runtimes,
        failure: &Failure,
    ) -> Result<Self> {
        let guarded = |place, files| -> Arc<dyn ObjectStore> {
            let failure = failure.clone();
            let guard = Guard { place, failure };
            Arc::new(Objects { files, guard })
        };
        let bucket = Bucket::read(options, in_force)?;
        refuse_another_place(directory, bucket.is_some())?;
        let Some(bucket) = bucket else {
            let files = LocalFileSystem::new_with_prefix(directory)?
                .with_fsync(options.durability() == Durability::Fsync);
            let objects = guarded("folder", Arc::new(files));
            return Ok(Self {
                uncounted: objects.clone(),
                objects,
                directory: directory.into(),
                requests: None,
            });
        };
        let (runtime, requests) = (runtimes.background(), Arc::<Requests>::default());
        let uncounted = bucket.connect(runtime, None)?;
        runtimes.read(bucket.confirm(&uncounted))?;
        fs::write(directory.join(SIGN), format!("{}\n", bucket.url))?;
        Ok(Self {
            objects: guarded("bucket", bucket.connect(runtime, Some(requests.clone()))?),
            uncounted,
            directory: directory.into(),
            requests: Some(requests),
        })
    }

    /// Returns the time between two looks at the compactor's state.
    pub fn pause(&self) -> Duration {
        Duration::from_millis(if self.requests.is_some() { 50 } else { 10 })
    }

    pub fn sync_tables(&self) -> Result<()> {
        let tables = self.directory.join(ROOT).join("compacted");
        Ok(files::sync_all(&tables)?)
    }

    pub fn report(&self, counters: &mut Report) {
        if let Some(requests) = &self.requests {
            requests.report(counters);
        }
    }

    /// Makes a local file of an object.
    pub async fn copy(&self, object: &str, to: &Path) -> Result<()> {
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        if self.requests.is_none() {
            // No file is ever changed, so two stores can share it.
            let from = self.directory.join(object);
            return Ok(fs::hard_link(&from, to).or_else(|_| fs::copy(&from, to).map(drop))?);
        }
        let mut file = File::create(to)?;
        let mut pieces = self.objects.get(&object.into()).await?.into_stream();
        while let Some(piece) = pieces.try_next().await? {
            file.write_all(&piece)?;
        }
        Ok(())
    }
}

/// The store would open, and seem to have lost all its rows.
fn refuse_another_place(directory: &Path, on_s3: bool) -> Result<()> {
    let shown = directory.display();
    match fs::read_to_string(directory.join(SIGN)) {
        Ok(url) if !on_s3 => Err(Error::bad_option(format!(
            "the store of {shown} is in {}; open it with {}",
            url.trim(),
            s3::URL
        ))),
        _ if on_s3 && directory.join(ROOT).exists() => Err(Error::bad_option(format!(
            "{shown} holds a local store; open it without {}, or choose another directory",
            s3::URL
        ))),
        _ => Ok(()),
    }
}
