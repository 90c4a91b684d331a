//! The common settings and sled's own options.

use kvbench_plugin::{
    Ability, Capability, Description, Durability, Error, OptionKind, Options, Report, Result,
    Support,
};
use sled::{Config, Mode};

/// sled panics below this.
const SMALLEST_CACHE: u64 = 256;

pub fn describe(asked: &Options) -> Result<Description> {
    let codec: String = asked.setting("compression")?;
    let nearest_codec = if codec == "none" { "none" } else { "zstd" };
    let cache: u64 = asked.setting("block-cache-size")?;
    let classes = [Durability::Buffered, Durability::Process];
    Ok(Description::new("sled", "0.34.7", &classes)
        .capabilities(&[
            Capability::NativeMerge,
            Capability::Flush,
            Capability::SkipsUnchangedPuts,
        ])
        .ability(
            Ability::MultiGet,
            Support::Emulated("sled has no multi-get, so each key is read by a get of its own"),
        )
        .ability(Ability::ReverseCursor, Support::Native)
        .ability(
            Ability::Transaction,
            Support::Emulated(
                "sled's transaction is a closure that locks out all other calls, so the body runs \
                 first and that closure checks its reads and writes; sled itself has no conflicts",
            ),
        )
        .note_if(
            asked.durability() == Durability::Process,
            "durability",
            "sled survives kill -9 only by a flush after each write, which waits for the device",
        )
        .note_if(
            asked.durability() == Durability::Fsync,
            "durability",
            "sled's flush does not empty the device's cache",
        )
        .setting("compression", nearest_codec)
        .note_if(codec != nearest_codec, "compression", "sled has only zstd")
        .setting("block-cache-size", cache.max(SMALLEST_CACHE))
        .note_if(
            cache < SMALLEST_CACHE,
            "block-cache-size",
            "sled cannot run without a cache",
        )
        .note("memtable-size", "sled has no memtable")
        .note("background-threads", "sled sizes its own thread pool")
        .setting("bloom-filters", false)
        .note_if(
            asked.setting("bloom-filters")?,
            "bloom-filters",
            "sled has no bloom filters",
        )
        .note("bloom-fpr", "sled has no bloom filters")
        .setting("value-separation", "off")
        .note_if(
            asked.text("value-separation") != Some("off"),
            "value-separation",
            "sled has no value log",
        )
        .option("cache_capacity", OptionKind::Size)
        .option("compression_factor", OptionKind::Count)
        .option("flush_every_ms", OptionKind::Count)
        .option("mode", OptionKind::Text)
        .option("segment_size", OptionKind::Size)
        .option("use_compression", OptionKind::Flag))
}

pub fn read(options: &Options, in_force: &mut Report) -> Result<Config> {
    let default = Config::new();
    let cache = options
        .get("cache_capacity")?
        .unwrap_or(options.setting("block-cache-size")?);
    if cache < SMALLEST_CACHE {
        let why = format!("cache_capacity must be at least {SMALLEST_CACHE}, not {cache}");
        return Err(Error::bad_option(why));
    }
    let compress = options
        .get("use_compression")?
        .unwrap_or(options.text("compression") != Some("none"));
    let factor = options
        .get("compression_factor")?
        .unwrap_or(default.compression_factor);
    let flush_millis = options
        .get("flush_every_ms")?
        .or(default.flush_every_ms)
        .filter(|millis| *millis > 0);
    let segment = options.get("segment_size")?.unwrap_or(default.segment_size);
    let mode = match options.text("mode") {
        None => default.mode,
        Some(text) => parse_mode(text)?,
    };

    in_force.add("block-cache-size", cache);
    in_force.add("compression", if compress { "zstd" } else { "none" });
    in_force.add("cache_capacity", cache);
    in_force.add("compression_factor", factor);
    in_force.add("flush_every_ms", flush_millis.unwrap_or(0));
    in_force.add("mode", format!("{mode:?}"));
    in_force.add("segment_size", segment);
    in_force.add("use_compression", compress);
    Ok(default
        .cache_capacity(cache)
        .compression_factor(factor)
        .flush_every_ms(flush_millis)
        .mode(mode)
        .segment_size(segment)
        .use_compression(compress))
}

fn parse_mode(text: &str) -> Result<Mode> {
    match text.to_lowercase().replace(['-', '_'], "").as_str() {
        "lowspace" => Ok(Mode::LowSpace),
        "highthroughput" => Ok(Mode::HighThroughput),
        _ => Err(Error::bad_option(format!(
            "mode must be LowSpace or HighThroughput, not '{text}'"
        ))),
    }
}
