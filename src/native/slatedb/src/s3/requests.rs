//! The requests that went to the server, as it would bill them: each retry and each part counts.

use kvbench_plugin::Report;
use object_store::client::HttpRequest;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Debug, Default)]
pub struct Requests {
    gets: AtomicU64,
    heads: AtomicU64,
    lists: AtomicU64,
    puts: AtomicU64,
    deletes: AtomicU64,
    sent_bytes: AtomicU64,
    received_bytes: AtomicU64,
}

impl Requests {
    pub fn sent(&self, request: &HttpRequest) {
        let query = request.uri().query().unwrap_or_default();
        let has = |name| {
            query
                .split('&')
                .any(|it| it.split('=').next() == Some(name))
        };
        let kind = match request.method().as_str() {
            "GET" if has("list-type") => &self.lists,
            "GET" => &self.gets,
            "HEAD" => &self.heads,
            "DELETE" => &self.deletes,
            "POST" if has("delete") => &self.deletes,
            _ => &self.puts,
        };
        kind.fetch_add(1, Relaxed);
        let bytes = request.body().content_length();
        self.sent_bytes.fetch_add(bytes as u64, Relaxed);
    }

    pub fn received(&self, bytes: usize) {
        self.received_bytes.fetch_add(bytes as u64, Relaxed);
    }

    pub fn report(&self, counters: &mut Report) {
        for (name, count) in [
            ("objectGets", &self.gets),
            ("objectHeads", &self.heads),
            ("objectLists", &self.lists),
            ("objectPuts", &self.puts),
            ("objectDeletes", &self.deletes),
            ("objectSentBytes", &self.sent_bytes),
            ("objectReceivedBytes", &self.received_bytes),
        ] {
            counters.add(name, count.load(Relaxed));
        }
    }
}
