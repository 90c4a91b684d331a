//! The common settings and SlateDB's own options.

use crate::{named_settings, reads, s3};
use kvbench_plugin::{
    Ability, Capability, Description, Durability, Error, OptionKind, Options, Report, Result,
    Support,
};
use slatedb::config::{
    CompactionWorkerOptions, CompactorOptions, GarbageCollectorOptions, ScanOptions,
    SizeTieredCompactionSchedulerOptions,
};
use slatedb::db_cache::foyer::{FoyerCache, FoyerCacheOptions};
use slatedb::db_cache::{DEFAULT_META_CACHE_CAPACITY, DbCache, SplitCache};
use slatedb::{BloomFilterPolicy, DbBuilder, FilterPolicy, Settings};
use std::f64::consts::LN_2;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

/// SlateDB polls every 1 to 5 s to save paid requests. On a folder that would only stall writers.
const POLL: Duration = Duration::from_millis(100);

/// Without a limit a file that cannot be read is tried for ever.
const RETRIES: Option<u32> = Some(3);

pub fn describe(asked: &Options) -> Result<Description> {
    let classes = [Durability::Buffered, Durability::Process, Durability::Fsync];
    let multi_get = format!(
        "slatedb has no multi-get, so each key has a get of its own, {} at a time",
        reads::GETS_AT_ONCE
    );
    let backup = "slatedb has no backup, so the files of a checkpoint are linked or copied";
    let on_s3 = s3::is_asked(asked);
    let mut description = Description::new("slatedb", "0.18.0", &classes)
        .capabilities(&[
            Capability::NativeMerge,
            Capability::Flush,
            Capability::Compact,
            Capability::Statistics,
            Capability::SnapshotCursor,
        ])
        .ability(Ability::MultiGet, Support::Emulated(&multi_get))
        .ability(Ability::ReverseCursor, Support::Native)
        .ability(Ability::Snapshot, Support::Native)
        .ability(Ability::Transaction, Support::Native)
        .ability(Ability::Backup, Support::Emulated(backup))
        .note_if(
            !on_s3 && asked.durability() == Durability::Buffered,
            "durability",
            "SlateDB syncs none of its files, so a power cut can ruin the whole store",
        )
        .note_if(
            on_s3 && asked.durability() != Durability::Buffered,
            "durability",
            "each write waits for a PUT to the object store, and every 4096 of those end a \
             memtable; buffered durability makes ten a second",
        )
        .note_if(
            !on_s3 && asked.durability() == Durability::Process,
            "durability",
            "SlateDB survives kill -9 only by a flush after each write, which makes a file, and \
             every 4096 of them end a memtable; it syncs none, so a power cut can ruin the whole \
             store",
        )
        .setting("value-separation", "off")
        .note_if(
            asked.text("value-separation") != Some("off"),
            "value-separation",
            "SlateDB has no value log",
        )
        .option("meta_cache_size", OptionKind::Size)
        .option("scan.cache_blocks", OptionKind::Flag)
        .option("scan.max_fetch_tasks", OptionKind::Count)
        .option("scan.read_ahead_bytes", OptionKind::Size)
        .option("write_on_caller", OptionKind::Flag);
    for name in [
        "compression",
        "memtable-size",
        "block-cache-size",
        "background-threads",
        "bloom-filters",
        "bloom-fpr",
    ] {
        description = description.setting(name, asked.setting::<String>(name)?);
    }
    for (name, kind) in s3::options() {
        description = description.option(name, kind);
    }
    for (name, value) in named_settings::list(&settings(asked)?)? {
        description = description.option(&name, named_settings::kind(&name, &value));
    }
    Ok(description)
}

/// SlateDB's defaults, but for the common settings and the limit on retries.
fn settings(common: &Options) -> Result<Settings> {
    let default = Settings::default();
    let memtable: usize = common.setting("memtable-size")?;
    let compression_codec = match common.text("compression") {
        Some("none") => None,
        _ => Some(common.setting("compression")?),
    };
    let mut manifest_poll_interval = default.manifest_poll_interval;
    let mut worker = CompactionWorkerOptions {
        compression_codec,
        object_store_max_retries: RETRIES,
        ..Default::default()
    };
    let mut compactor = CompactorOptions {
        object_store_max_retries: RETRIES,
        scheduler_options: SizeTieredCompactionSchedulerOptions::default().into(),
        ..Default::default()
    };
    let mut collector = GarbageCollectorOptions {
        object_store_max_retries: RETRIES,
        ..Default::default()
    };
    if !s3::is_asked(common) {
        manifest_poll_interval = POLL;
        compactor.poll_interval = POLL;
        compactor.commit_compacted_interval = POLL;
        worker.compactions_poll_interval = POLL;
        // They need conditional updates, which a local folder lacks.
        collector.boundary_files_enabled = false;
    }
    compactor.worker = Some(worker);
    Ok(Settings {
        compression_codec,
        l0_sst_size_bytes: memtable,
        max_unflushed_bytes: default.max_unflushed_bytes.max(2 * memtable),
        manifest_poll_interval,
        object_store_max_retries: RETRIES,
        compactor_options: Some(compactor),
        garbage_collector_options: Some(collector),
        ..default
    })
}

pub struct Config {
    pub settings: Settings,
    pub scan: ScanOptions,
    pub write_on_caller: bool,
    block_cache_bytes: u64,
    meta_cache_bytes: u64,
    bloom_bits: Option<u32>,
}

impl Config {
    pub fn read(directory: &Path, options: &Options, in_force: &mut Report) -> Result<Self> {
        let mut settings = settings(options)?;
        if let Some(bytes) = options.get(s3::DISK_CACHE)?.filter(|bytes| *bytes > 0) {
            let cache = &mut settings.object_store_cache_options;
            cache.root_folder = Some(directory.join("cache"));
            cache.max_cache_size_bytes = Some(bytes);
        }
        let settings = named_settings::apply(settings, options)?;
        settings.validate().map_err(Error::bad_option)?;
        let default = ScanOptions::default();
        let bits = -options.setting::<f64>("bloom-fpr")?.ln() / (LN_2 * LN_2);
        let config = Self {
            settings,
            scan: ScanOptions {
                // The other engines' cursors fill their caches.
                cache_blocks: options.get("scan.cache_blocks")?.unwrap_or(true),
                max_fetch_tasks: positive(options, "scan.max_fetch_tasks")?
                    .unwrap_or(default.max_fetch_tasks),
                read_ahead_bytes: positive(options, "scan.read_ahead_bytes")?
                    .unwrap_or(default.read_ahead_bytes),
                ..default
            },
            write_on_caller: options.get("write_on_caller")?.unwrap_or(true),
            block_cache_bytes: options.setting("block-cache-size")?,
            meta_cache_bytes: options
                .get("meta_cache_size")?
                .unwrap_or(DEFAULT_META_CACHE_CAPACITY),
            bloom_bits: options
                .setting::<bool>("bloom-filters")?
                .then_some(bits.ceil() as u32),
        };
        config.report(directory, in_force)?;
        Ok(config)
    }

    pub fn apply(&self, builder: DbBuilder<&'static str>) -> DbBuilder<&'static str> {
        let cache = SplitCache::new()
            .with_block_cache(cache(self.block_cache_bytes))
            .with_meta_cache(cache(self.meta_cache_bytes))
            .build();
        let bloom = |bits| Arc::new(BloomFilterPolicy::new(bits)) as Arc<dyn FilterPolicy>;
        builder
            .with_settings(self.settings.clone())
            .with_db_cache(Arc::new(cache), 0)
            .with_filter_policies(self.bloom_bits.map(bloom).into_iter().collect())
    }

    fn report(&self, directory: &Path, in_force: &mut Report) -> Result<()> {
        for (name, value) in named_settings::list(&self.settings)? {
            let text = named_settings::show(&value);
            // The store's own directory differs from trial to trial.
            let own = Path::new(&text).strip_prefix(directory);
            let text = own.map_or(text.clone(), |inside| inside.display().to_string());
            if name == "compression_codec" {
                in_force.add("compression", text.to_lowercase());
            }
            if !value.is_object() {
                in_force.add(name, text);
            }
        }
        in_force.add("memtable-size", self.settings.l0_sst_size_bytes);
        in_force.add("bloom_bits_per_key", self.bloom_bits.unwrap_or(0));
        in_force.add("meta_cache_size", self.meta_cache_bytes);
        in_force.add("scan.cache_blocks", self.scan.cache_blocks);
        in_force.add("scan.max_fetch_tasks", self.scan.max_fetch_tasks);
        in_force.add("scan.read_ahead_bytes", self.scan.read_ahead_bytes);
        in_force.add("write_on_caller", self.write_on_caller);
        Ok(())
    }
}

fn positive(options: &Options, name: &str) -> Result<Option<usize>> {
    Ok(options
        .get::<std::num::NonZeroUsize>(name)?
        .map(usize::from))
}

fn cache(max_capacity: u64) -> Option<Arc<dyn DbCache>> {
    let options = FoyerCacheOptions {
        max_capacity,
        ..Default::default()
    };
    (max_capacity > 0).then(|| Arc::new(FoyerCache::new_with_opts(options)) as Arc<dyn DbCache>)
}
