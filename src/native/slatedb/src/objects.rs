//! An object store in which a failed write is final.

use crate::failure::Failure;
use async_trait::async_trait;
use futures::stream::BoxStream;
use slatedb::bytes::Bytes;
use slatedb::object_store::path::Path;
use slatedb::object_store::{
    CopyOptions, Error, GetOptions, GetResult, ListResult, MultipartUpload, ObjectMeta,
    ObjectStore, PutMultipartOptions, PutOptions, PutPayload, PutResult, Result, UploadPart,
};
use slatedb_common::retry::{NonRetryable, should_retry};
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// A full disk stays full, and the S3 client has already tried again. See [`crate::failure`].
#[derive(Debug)]
pub struct Objects {
    pub files: Arc<dyn ObjectStore>,
    pub guard: Guard,
}

#[derive(Clone, Debug)]
pub struct Guard {
    /// "folder" or "bucket".
    pub place: &'static str,
    pub failure: Failure,
}

async fn write<T>(guard: &Guard, writing: impl Future<Output = Result<T>>) -> Result<T> {
    let Guard { place, failure } = guard;
    if failure.cause().is_none() {
        match writing.await {
            Err(error) if should_retry(&error) => {
                failure.record(format_args!("a write to its {place} failed: {error}"));
            }
            // "It exists already" and the like are answers that SlateDB acts on.
            answer => return answer,
        }
    }
    Err(Error::Generic {
        store: place,
        source: Box::new(NonRetryable(failure.cause().unwrap_or_default().into())),
    })
}

#[async_trait]
impl ObjectStore for Objects {
    async fn put_opts(&self, to: &Path, data: PutPayload, how: PutOptions) -> Result<PutResult> {
        write(&self.guard, self.files.put_opts(to, data, how)).await
    }

    async fn put_multipart_opts(
        &self,
        to: &Path,
        how: PutMultipartOptions,
    ) -> Result<Box<dyn MultipartUpload>> {
        Ok(Box::new(Upload {
            parts: write(&self.guard, self.files.put_multipart_opts(to, how)).await?,
            guard: self.guard.clone(),
        }))
    }

    async fn copy_opts(&self, from: &Path, to: &Path, how: CopyOptions) -> Result<()> {
        write(&self.guard, self.files.copy_opts(from, to, how)).await
    }

    async fn get_opts(&self, from: &Path, how: GetOptions) -> Result<GetResult> {
        self.files.get_opts(from, how).await
    }

    async fn get_ranges(&self, from: &Path, ranges: &[Range<u64>]) -> Result<Vec<Bytes>> {
        self.files.get_ranges(from, ranges).await
    }

    fn delete_stream(
        &self,
        paths: BoxStream<'static, Result<Path>>,
    ) -> BoxStream<'static, Result<Path>> {
        self.files.delete_stream(paths)
    }

    fn list(&self, prefix: Option<&Path>) -> BoxStream<'static, Result<ObjectMeta>> {
        self.files.list(prefix)
    }

    fn list_with_offset(
        &self,
        prefix: Option<&Path>,
        offset: &Path,
    ) -> BoxStream<'static, Result<ObjectMeta>> {
        self.files.list_with_offset(prefix, offset)
    }

    async fn list_with_delimiter(&self, prefix: Option<&Path>) -> Result<ListResult> {
        self.files.list_with_delimiter(prefix).await
    }
}

impl fmt::Display for Objects {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.files, formatter)
    }
}

#[derive(Debug)]
struct Upload {
    parts: Box<dyn MultipartUpload>,
    guard: Guard,
}

#[async_trait]
impl MultipartUpload for Upload {
    fn put_part(&mut self, data: PutPayload) -> UploadPart {
        let (guard, writing) = (self.guard.clone(), self.parts.put_part(data));
        Box::pin(async move { write(&guard, writing).await })
    }

    async fn complete(&mut self) -> Result<PutResult> {
        write(&self.guard, self.parts.complete()).await
    }

    async fn abort(&mut self) -> Result<()> {
        self.parts.abort().await
    }
}
