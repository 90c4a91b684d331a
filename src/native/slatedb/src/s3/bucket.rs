//! The options that name a bucket, and the client for it.

use super::keys::Keys;
use super::requests::Requests;
use super::transport::{self, Transport};
use super::{DELAY, ENDPOINT, PRICES, REGION, URL};
use kvbench_plugin::{Error, Options, Report, Result};
use object_store::aws::AmazonS3Builder;
use object_store::path::Path;
use object_store::prefix::PrefixStore;
use object_store::{BackoffConfig, ObjectStore, RetryConfig, StaticCredentialProvider};
use std::env;
use std::sync::Arc;
use std::time::Duration;
use tokio::runtime::Handle;
use url::Url;

/// How long a server has for its first answer.
const PATIENCE: Duration = Duration::from_secs(10);

/// Only the count is limited. A limit in time would end the store of a process that was suspended.
const RETRIES: RetryConfig = RetryConfig {
    max_retries: 5,
    retry_timeout: Duration::MAX,
    backoff: BackoffConfig {
        init_backoff: Duration::from_millis(100),
        max_backoff: Duration::from_secs(2),
        base: 2.0,
    },
};

pub struct Bucket {
    pub url: String,
    name: String,
    prefix: Path,
    endpoint: Url,
    region: String,
    delay: Duration,
    /// No client exists without them. It would look for some at a cloud's metadata address.
    keys: Keys,
}

impl Bucket {
    /// Returns None if the options name no bucket.
    pub fn read(options: &Options, in_force: &mut Report) -> Result<Option<Self>> {
        let given = super::options().filter_map(|(name, _)| Some((name, options.text(name)?)));
        let Some(url) = options.text(URL) else {
            let refuse = |(name, _)| Err(Error::bad_option(format!("{name} needs {URL}")));
            return given.map(refuse).next().unwrap_or(Ok(None));
        };
        let (name, prefix) = split(url).ok_or_else(|| refusal(URL, "s3://BUCKET/PREFIX"))?;
        let keys = Keys::from_environment()?;
        let region = options.text(REGION).map(String::from);
        let region = region.or(env::var("AWS_REGION").ok().filter(|it| !it.is_empty()));
        let region = region.unwrap_or("us-east-1".into());
        if !is_name(&region) {
            return Err(refusal(REGION, "a name such as eu-west-1"));
        }
        for price in PRICES {
            if options
                .get(price)?
                .is_some_and(|it: f64| !it.is_finite() || it < 0.0)
            {
                return Err(refusal(price, "a number of 0 or more"));
            }
        }
        let delay = options.get::<humantime::Duration>(DELAY)?;
        let bucket = Self {
            url: url.into(),
            name: name.into(),
            prefix,
            endpoint: endpoint(options)?,
            region,
            delay: delay.map(Duration::from).unwrap_or_default(),
            keys,
        };
        given.for_each(|(name, text)| in_force.add(name, text));
        in_force.add(REGION, &bucket.region);
        Ok(Some(bucket))
    }

    /// Returns the objects under the prefix. Only requests that are counted are delayed.
    pub fn connect(
        &self,
        runtime: &Handle,
        counted: Option<Arc<Requests>>,
    ) -> Result<Arc<dyn ObjectStore>> {
        let transport = Transport {
            client: transport::connections(self.endpoint.scheme() == "https")?,
            runtime: runtime.clone(),
            keys: self.keys.clone(),
            delay: counted.as_ref().map_or(Duration::ZERO, |_| self.delay),
            requests: counted.unwrap_or_default(),
        };
        let s3 = AmazonS3Builder::new()
            .with_credentials(Arc::new(StaticCredentialProvider::new(
                self.keys.credential(),
            )))
            .with_endpoint(self.endpoint.as_str())
            .with_region(&self.region)
            .with_bucket_name(&self.name)
            .with_retry(RETRIES)
            .with_http_connector(transport)
            .build()?;
        Ok(Arc::new(PrefixStore::new(s3, self.prefix.clone())))
    }

    /// Reads before anything is written, since some servers make a missing bucket on a write.
    pub async fn confirm(&self, objects: &Arc<dyn ObjectStore>) -> Result<()> {
        let cause = match tokio::time::timeout(PATIENCE, objects.list_with_delimiter(None)).await {
            Ok(Ok(_)) => return Ok(()),
            Ok(Err(error)) => root_of(&error),
            Err(_) => format!("no answer in {PATIENCE:?}"),
        };
        let Self { name, endpoint, .. } = self;
        Err(Error::new(format!(
            "cannot use the bucket {name} at {endpoint}: {cause}"
        )))
    }
}

fn root_of(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_of)
}

/// The value is not repeated, in case a key was put into it.
fn refusal(option: &str, form: &str) -> Error {
    Error::bad_option(format!("{option} must be {form}"))
}

fn is_name(text: &str) -> bool {
    text.starts_with(|it: char| it.is_ascii_alphanumeric())
        && text
            .chars()
            .all(|it| it.is_ascii_alphanumeric() || "-._".contains(it))
}

fn split(url: &str) -> Option<(&str, Path)> {
    let rest = url.strip_prefix("s3://")?;
    let (name, prefix) = rest.split_once('/').unwrap_or((rest, ""));
    is_name(name).then_some((name, Path::parse(prefix).ok()?))
}

/// There is no default, so that no request goes to a host that the user did not name.
fn endpoint(options: &Options) -> Result<Url> {
    let form = "the server's http:// or https:// address, with no user or password in it";
    let url = options.text(ENDPOINT).and_then(|it| Url::parse(it).ok());
    url.filter(|it| ["http", "https"].contains(&it.scheme()))
        .filter(|it| !it.authority().contains('@') && it.query().or(it.fragment()).is_none())
        .ok_or_else(|| refusal(ENDPOINT, form))
}
