//! SlateDB's metrics under kvbench's names.

use kvbench_plugin::Report;
use slatedb::{VersionedManifest, compactor, db_cache_stats, db_stats, wal_buffer_stats};
use slatedb_common::metrics::{MetricValue, Metrics};

/// Our name, SlateDB's, and the label's value if only some of its series count.
const COUNTERS: [(&str, &str, Option<&str>); 9] = [
    ("backpressureStalls", db_stats::BACKPRESSURE_COUNT, None),
    ("cacheHits", db_cache_stats::ACCESS_COUNT, Some("hit")),
    ("cacheMisses", db_cache_stats::ACCESS_COUNT, Some("miss")),
    ("compactedBytes", compactor::stats::BYTES_COMPACTED, None),
    ("compactions", compactor::stats::JOBS_CLAIMED, None),
    ("flushBytes", db_stats::L0_FLUSH_BYTES, None),
    ("flushes", db_stats::IMMUTABLE_MEMTABLE_FLUSHES, None),
    ("level0Stalls", db_stats::L0_STALL_COUNT, None),
    ("logBytes", wal_buffer_stats::WAL_FLUSH_BYTES, None),
];

pub fn report(metrics: &Metrics, manifest: &VersionedManifest, counters: &mut Report) {
    for (ours, theirs, label) in COUNTERS {
        let total: u64 = metrics
            .by_name(theirs)
            .iter()
            .filter(|series| label.is_none_or(|it| series.labels.iter().any(|(_, v)| v == it)))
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
