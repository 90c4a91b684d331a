//! A prefix in an S3 bucket as the object store.

mod bucket;
mod keys;
mod requests;
mod transport;

pub use bucket::Bucket;
pub use requests::Requests;

use futures::{StreamExt, TryStreamExt, future};
use kvbench_plugin::boundary::{self, Buffer, Text};
use kvbench_plugin::{Error, OptionKind, Options, Report};
use tokio::runtime::Builder;

pub const URL: &str = "object-store";
pub const DISK_CACHE: &str = "disk-cache";
const ENDPOINT: &str = "endpoint";
const REGION: &str = "region";
const DELAY: &str = "delay";

/// These only pass through, to the reports.
const PRICES: [&str; 4] = ["price.get", "price.put", "price.storage", "price.transfer"];

pub fn is_asked(options: &Options) -> bool {
    options.text(URL).is_some()
}

pub fn options() -> impl Iterator<Item = (&'static str, OptionKind)> {
    let texts = [URL, ENDPOINT, REGION, DELAY].into_iter().chain(PRICES);
    texts
        .map(|name| (name, OptionKind::Text))
        .chain([(DISK_CACHE, OptionKind::Size)])
}

/// Reports the `bytes` under the options' prefix, after deleting all there if `delete` is not 0.
/// It needs no open store, since the process that had one may have been killed.
#[unsafe(no_mangle)]
extern "C" fn kvb_objects(options: Text, delete: i32, out: &mut Buffer) -> i32 {
    boundary::with_options(options, out, |options, report| {
        let bucket = Bucket::read(options, &mut Report::default())?;
        let bucket = bucket.ok_or_else(|| Error::new(format!("there is no {URL}")))?;
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let objects = bucket.connect(runtime.handle(), None)?;
        runtime.block_on(async {
            bucket.confirm(&objects).await?;
            if delete != 0 {
                let paths = objects.list(None).map_ok(|it| it.location).boxed();
                let deleted = objects.delete_stream(paths);
                deleted.try_for_each(|_| future::ok(())).await?;
            }
            let sizes = objects.list(None);
            let bytes = sizes.try_fold(0, |sum, it| future::ok(sum + it.size));
            report.add("bytes", bytes.await?);
            Ok(())
        })
    })
}
