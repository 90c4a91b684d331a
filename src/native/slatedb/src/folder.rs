//! A local folder as an object store in which a failed write is final.

use crate::failure::Failure;
use async_trait::async_trait;
use futures::stream::BoxStream;
use slatedb::bytes::Bytes;
use slatedb::object_store::local::LocalFileSystem;
use slatedb::object_store::path::Path;
use slatedb::object_store::{
    CopyOptions, Error, GetOptions, GetResult, ListResult, MultipartUpload, ObjectMeta,
    ObjectStore, PutMultipartOptions, PutOptions, PutPayload, PutResult, Result, UploadPart,
};
use slatedb_common::retry::{NonRetryable, should_retry};
use std::fmt;
use std::ops::Range;

/// A service may come back, but a full disk stays full. See [`crate::failure`].
#[derive(Debug)]
pub struct Folder {
    pub files: LocalFileSystem,
    pub failure: Failure,
}

async fn write<T>(failure: &Failure, writing: impl Future<Output = Result<T>>) -> Result<T> {
    if failure.cause().is_none() {
        match writing.await {
            Err(error) if should_retry(&error) => {
                failure.record(format_args!("a write to its folder failed: {error}"));
            }
            // "It exists already" and the like are answers that SlateDB acts on.
            answer => return answer,
        }
    }
    Err(Error::Generic {
        store: "folder",
        source: Box::new(NonRetryable(failure.cause().unwrap_or_default().into())),
    })
}

#[async_trait]
impl ObjectStore for Folder {
    async fn put_opts(&self, to: &Path, data: PutPayload, how: PutOptions) -> Result<PutResult> {
        write(&self.failure, self.files.put_opts(to, data, how)).await
    }

    async fn put_multipart_opts(
        &self,
        to: &Path,
        how: PutMultipartOptions,
    ) -> Result<Box<dyn MultipartUpload>> {
        Ok(Box::new(Upload {
            parts: write(&self.failure, self.files.put_multipart_opts(to, how)).await?,
            failure: self.failure.clone(),
        }))
    }

    async fn copy_opts(&self, from: &Path, to: &Path, how: CopyOptions) -> Result<()> {
        write(&self.failure, self.files.copy_opts(from, to, how)).await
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

impl fmt::Display for Folder {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.files.fmt(formatter)
    }
}

#[derive(Debug)]
struct Upload {
    parts: Box<dyn MultipartUpload>,
    failure: Failure,
}

#[async_trait]
impl MultipartUpload for Upload {
    fn put_part(&mut self, data: PutPayload) -> UploadPart {
        let (failure, writing) = (self.failure.clone(), self.parts.put_part(data));
        Box::pin(async move { write(&failure, writing).await })
    }

    async fn complete(&mut self) -> Result<PutResult> {
        write(&self.failure, self.parts.complete()).await
    }

    async fn abort(&mut self) -> Result<()> {
        self.parts.abort().await
    }
}
