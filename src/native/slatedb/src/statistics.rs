//! SlateDB's metrics under kvbench's names.

use kvbench_plugin::Report;
use slatedb::compactor::stats::{BYTES_COMPACTED, JOBS_CLAIMED};
use slatedb::{VersionedManifest, db_cache_stats, db_stats, wal_buffer_stats};
use slatedb_common::metrics::{MetricValue, Metrics};

/// Indexes and filters have a cache of their own, which the other engines' counts leave out.
const HIT: &[&str] = &["data_block", "hit"];
const MISS: &[&str] = &["data_block", "miss"];

/// Our name, SlateDB's, and the labels' values that a series needs in order to count.
const COUNTERS: [(&str, &str, &[&str]); 10] = [
    ("backpressureStalls", db_stats::BACKPRESSURE_COUNT, &[]),
    ("cacheHits", db_cache_stats::ACCESS_COUNT, HIT),
    ("cacheMisses", db_cache_stats::ACCESS_COUNT, MISS),
    // The same count under SlateDB's name and under the one that all engines share.
    ("compactedBytes", BYTES_COMPACTED, &[]),
    ("compactionWriteBytes", BYTES_COMPACTED, &[]),
    ("compactions", JOBS_CLAIMED, &[]),
    ("flushBytes", db_stats::L0_FLUSH_BYTES, &[]),
    ("flushes", db_stats::IMMUTABLE_MEMTABLE_FLUSHES, &[]),
    ("level0Stalls", db_stats::L0_STALL_COUNT, &[]),
    ("logBytes", wal_buffer_stats::WAL_FLUSH_BYTES, &[]),
];

pub fn report(metrics: &Metrics, manifest: &VersionedManifest, counters: &mut Report) {
    for (ours, theirs, labels) in COUNTERS {
        let total: u64 = metrics
            .by_name(theirs)
            .iter()
            .filter(|series| {
                let has = |label: &&str| series.labels.iter().any(|(_, value)| value == label);
                labels.iter().all(has)
            })
            .map(|series| match series.value {
                MetricValue::Counter(count) => count,
                _ => 0,
            })
            .sum();
        counters.add(ours, total);
    }
    // The folder also holds tables and logs that wait for the garbage collector.
    let tables = manifest.all_sst_views().map(|view| view.estimate_size());
    counters.add("liveBytes", tables.sum::<u64>());
}
