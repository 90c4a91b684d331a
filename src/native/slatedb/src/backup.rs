//! A backup is the files of a checkpoint. SlateDB's own clone would go on reading its parent's.

use crate::{ROOT, SlateDb};
use kvbench_plugin::{Error, Result};
use slatedb::admin::Admin;
use slatedb::config::{CheckpointOptions, CheckpointScope};
use slatedb::object_store::local::LocalFileSystem;
use slatedb::{PathResolver, VersionedManifest};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

/// A process that dies during a backup must not pin the files for good.
const LIFETIME: Duration = Duration::from_secs(7 * 24 * 3600);

pub fn write(store: &SlateDb, target: &Path) -> Result<()> {
    let options = CheckpointOptions {
        lifetime: Some(LIFETIME),
        ..Default::default()
    };
    let creating = store.db.create_checkpoint(CheckpointScope::All, &options);
    let checkpoint = store.runtimes.write(creating)?;
    let copied = store
        .runtimes
        .read(copy(store, checkpoint.manifest_id, target));
    let released = store.admin.delete_checkpoint(checkpoint.id);
    copied.and(store.runtimes.read(released))
}

async fn copy(store: &SlateDb, manifest_id: u64, target: &Path) -> Result<()> {
    let manifest = store.admin.read_manifest(Some(manifest_id)).await?;
    let manifest = manifest.ok_or_else(|| Error::new("the checkpoint's manifest is gone"))?;
    for file in files_of(&manifest) {
        let copied = store.place.copy(&file, &target.join(&file)).await;
        copied.map_err(|why| {
            Error::new(format!(
                "cannot copy {file} to the backup: {}",
                why.message()
            ))
        })?;
    }
    // In the copy they would pin garbage, and name older manifests that it does not have.
    let copy = Admin::builder(ROOT, Arc::new(LocalFileSystem::new_with_prefix(target)?)).build();
    for checkpoint in manifest.checkpoints() {
        copy.delete_checkpoint(checkpoint.id).await?;
    }
    Ok(())
}

fn files_of(manifest: &VersionedManifest) -> Vec<String> {
    let paths = PathResolver::new(ROOT, manifest);
    let tables = manifest.all_sst_views();
    let logs = manifest.replay_after_wal_id() + 1..manifest.next_wal_sst_id();
    let mut files: Vec<_> = tables
        .map(|view| paths.sst_path(&view.sst.id).to_string())
        .chain(logs.map(|id| format!("{ROOT}/wal/{id:020}.sst")))
        .chain([format!("{ROOT}/manifest/{:020}.manifest", manifest.id())])
        .collect();
    // Several views may show one table, and a copy onto its own link would empty it.
    files.sort();
    files.dedup();
    files
}
