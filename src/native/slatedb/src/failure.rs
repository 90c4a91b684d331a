//! The first thing that went wrong in a store's background work.
//!
//! SlateDB runs a failed flush or compaction again for ever, whatever `object_store_max_retries`
//! says, and tells only its log why. So the cause is kept here, and [`crate::objects`]
//! refuses all writes after it. That closes the database and wakes whoever waits.

use kvbench_plugin::Error;
use log::{Level, LevelFilter, Log, Metadata, Record};
use std::cell::OnceCell;
use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

/// The modules whose errors are those of a background task or of a compaction.
const FATAL: [&str; 2] = ["slatedb::dispatcher", "slatedb::compaction_worker"];

thread_local! {
    /// There is one logger for all stores, but each store has threads of its own.
    static OF_THIS_THREAD: OnceCell<Failure> = const { OnceCell::new() };
}

#[derive(Clone, Debug, Default)]
pub struct Failure {
    cause: Arc<OnceLock<String>>,
    closing: Arc<AtomicBool>,
}

impl Failure {
    pub fn record(&self, cause: impl Display) {
        self.cause.get_or_init(|| cause.to_string());
    }

    pub fn cause(&self) -> Option<&str> {
        self.cause.get().map(String::as_str)
    }

    /// Records the errors that SlateDB logs on the calling thread from now on.
    pub fn watch_this_thread(&self) {
        if log::set_logger(&Listener).is_ok() {
            log::set_max_level(LevelFilter::Error);
        }
        OF_THIS_THREAD.with(|failure| drop(failure.set(self.clone())));
    }

    /// Ignores the log from now on. A task that ends badly must not cost a close its last flush.
    pub fn stop_watching(&self) {
        self.closing.store(true, SeqCst);
    }

    /// Adds the cause to an error that may say no more than "db is closed".
    pub fn explain(&self, error: impl Into<Error>) -> Error {
        let error = error.into();
        match self.cause() {
            Some(cause) if !error.message().contains(cause) => {
                Error::new(format!("{}, because {cause}", error.message()))
            }
            _ => error,
        }
    }
}

struct Listener;

impl Log for Listener {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.level() == Level::Error && FATAL.contains(&metadata.target())
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            OF_THIS_THREAD.with(|failure| {
                if let Some(failure) = failure.get().filter(|it| !it.closing.load(SeqCst)) {
                    failure.record(record.args());
                }
            });
        }
    }

    fn flush(&self) {}
}
