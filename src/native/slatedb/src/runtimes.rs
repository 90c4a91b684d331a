//! Where SlateDB's futures run.

use crate::failure::Failure;
use kvbench_plugin::{Error, Result};
use slatedb::{Db, DbBuilder};
use tokio::runtime::{Builder, Handle, Runtime};

pub struct Runtimes {
    /// Has no thread: those who write drive SlateDB's writer task themselves, which saves each
    /// write two wake-ups of another thread. None if that task runs in the background.
    writer: Option<Runtime>,
    background: Runtime,
    failure: Failure,
}

impl Runtimes {
    pub fn start(threads: usize, write_on_caller: bool, failure: &Failure) -> Result<Self> {
        let watched = failure.clone();
        let writer = write_on_caller.then(|| Builder::new_current_thread().enable_time().build());
        Ok(Self {
            writer: writer.transpose()?,
            background: Builder::new_multi_thread()
                .worker_threads(threads)
                .thread_name("slatedb")
                .on_thread_start(move || watched.watch_this_thread())
                .enable_all()
                .build()?,
            failure: failure.clone(),
        })
    }

    pub fn background(&self) -> &Handle {
        self.background.handle()
    }

    /// Builds a database, whose background tasks stay on the runtime that it is built on.
    pub fn open(&self, builder: impl FnOnce() -> DbBuilder<&'static str>) -> Result<Db> {
        let inside = self.background.enter();
        let builder = builder().with_write_runtime(self.writing().handle().clone());
        drop(inside);
        let building = self.background.spawn(builder.build());
        self.write(async { Ok::<_, Error>(building.await??) })
    }

    /// Runs a call that the writer task has no part in.
    pub fn read<T>(&self, call: impl Future<Output = Outcome<T, impl Into<Error>>>) -> Result<T> {
        self.run(&self.background, call)
    }

    /// Runs a write, a flush, a checkpoint or the close.
    pub fn write<T>(&self, call: impl Future<Output = Outcome<T, impl Into<Error>>>) -> Result<T> {
        self.run(self.writing(), call)
    }

    fn writing(&self) -> &Runtime {
        self.writer.as_ref().unwrap_or(&self.background)
    }

    fn run<T>(
        &self,
        runtime: &Runtime,
        call: impl Future<Output = Outcome<T, impl Into<Error>>>,
    ) -> Result<T> {
        let outcome = runtime.block_on(call);
        outcome.map_err(|error| self.failure.explain(error))
    }
}

type Outcome<T, E> = std::result::Result<T, E>;
