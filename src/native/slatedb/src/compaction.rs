//! Waiting for compactions and asking for them, both through the state that the compactor stores.

use kvbench_plugin::{Error, Result};
use slatedb::admin::Admin;
use slatedb::compactor::{
    Compaction, CompactionScheduler, CompactionSchedulerSupplier, CompactionSpec, CompactionStatus,
    CompactorStateView, SizeTieredCompactionSchedulerSupplier, SourceId,
};
use slatedb::{Db, Settings, VersionedManifest};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A full compaction is refused if one of the compactor's own took a source first.
const ATTEMPTS: usize = 5;

pub struct Compactions {
    admin: Arc<Admin>,
    pause: Duration,
    /// A twin of the compactor's scheduler, which tells what is due. None if nothing compacts.
    scheduler: Option<Box<dyn CompactionScheduler + Send + Sync>>,
}

impl Compactions {
    pub fn new(admin: Arc<Admin>, settings: &Settings, pause: Duration) -> Self {
        let compactor = settings.compactor_options.as_ref();
        Self {
            admin,
            pause,
            scheduler: compactor
                .filter(|options| options.worker.is_some())
                .map(|options| SizeTieredCompactionSchedulerSupplier.compaction_scheduler(options)),
        }
    }

    /// Waits until no compaction is running or due, and the database reads their output. Returns
    /// how much of that time passed with no work, until the compactor or its worker next polled.
    pub async fn finish(&self, db: &Db) -> Result<Duration> {
        let mut idle = Duration::ZERO;
        let Some(scheduler) = &self.scheduler else {
            return Ok(idle);
        };
        let mut resting: Option<(Option<u64>, Instant)> = None;
        loop {
            let state = self.admin.read_compactor_state_view().await?;
            // A job that began and ended since the last look has left a new version of the state.
            let (version, now) = (state.compactions().map(|it| it.id()), Instant::now());
            if let Some((_, since)) = resting.filter(|(seen, _)| *seen == version) {
                idle += now - since;
            }
            let done = !any(&state, Compaction::active) && scheduler.propose(&state).is_empty();
            if done || db.status().close_reason.is_some() {
                // This fails if a background task has closed the database.
                db.refresh_manifest().await?;
                return Ok(idle);
            }
            let working = any(&state, |it| it.status() == CompactionStatus::Running);
            resting = (!working).then_some((version, now));
            tokio::time::sleep(self.pause).await;
        }
    }

    /// Merges every table into one sorted run. SlateDB's own full compaction leaves out level 0.
    pub async fn merge_all(&self, db: &Db) -> Result<()> {
        if self.scheduler.is_none() {
            return Err(Error::new("the compactor is turned off"));
        }
        for _ in 0..ATTEMPTS {
            self.finish(db).await?;
            let Some(spec) = everything(&db.manifest()) else {
                return Ok(());
            };
            let id = self.admin.submit_compaction(spec).await?.id();
            self.finish(db).await?;
            let outcome = self.admin.read_compaction(id, None).await?;
            if outcome.is_none_or(|it| it.status() == CompactionStatus::Completed) {
                return Ok(());
            }
        }
        Err(Error::new(format!(
            "a full compaction failed {ATTEMPTS} times"
        )))
    }
}

fn any(state: &CompactorStateView, test: impl Fn(&Compaction) -> bool) -> bool {
    state
        .compactions()
        .is_some_and(|all| all.recent_compactions().any(test))
}

fn everything(manifest: &VersionedManifest) -> Option<CompactionSpec> {
    let runs = manifest.compacted().iter().map(|run| run.id);
    let level_0 = manifest.l0().iter().map(|view| SourceId::SstView(view.id));
    let sources: Vec<_> = level_0
        .chain(runs.clone().map(SourceId::SortedRun))
        .collect();
    (!sources.is_empty()).then(|| CompactionSpec::new(sources, runs.min().unwrap_or(0)))
}
