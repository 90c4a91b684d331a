//! HTTP for the S3 client. It follows no redirect and uses no proxy, so it reaches the endpoint alone.

use super::keys::Keys;
use super::requests::Requests;
use async_trait::async_trait;
use http_body_util::BodyExt;
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::{Client, connect};
use hyper_util::rt::TokioExecutor;
use object_store::ClientOptions;
use object_store::client::{
    HttpClient, HttpConnector, HttpError, HttpErrorKind, HttpRequest, HttpRequestBody,
    HttpResponse, HttpResponseBody, HttpService,
};
use rustls::crypto::ring;
use rustls::{ClientConfig, RootCertStore};
use std::error::Error;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;
use tokio::runtime::Handle;
use tokio::time::{sleep, timeout};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// For a request and the start of its answer, and then for each piece of the answer.
const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Transport {
    pub client: Connections,
    /// A connection stays on the runtime that made it, and the writers' runs only while they write.
    pub runtime: Handle,
    pub keys: Keys,
    pub delay: Duration,
    pub requests: Arc<Requests>,
}

type Connections = Client<HttpsConnector<connect::HttpConnector>, HttpRequestBody>;

/// Only a client for `tls` needs the system's certificates.
pub fn connections(tls: bool) -> kvbench_plugin::Result<Connections> {
    #[allow(deprecated, reason = "the alternative, AWS-LC, is slow to compile")]
    let provider = Arc::new(ring::default_provider());
    let https = if tls {
        HttpsConnectorBuilder::new().with_provider_and_native_roots(provider)?
    } else {
        let trusting_none = ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()?
            .with_root_certificates(RootCertStore::empty());
        HttpsConnectorBuilder::new().with_tls_config(trusting_none.with_no_client_auth())
    };
    let mut tcp = connect::HttpConnector::new();
    tcp.set_nodelay(true);
    tcp.set_connect_timeout(Some(CONNECT_TIMEOUT));
    tcp.enforce_http(false);
    let connector = https.https_or_http().enable_http1().wrap_connector(tcp);
    Ok(Client::builder(TokioExecutor::new()).build(connector))
}

impl Transport {
    async fn exchange(&self, request: HttpRequest) -> Result<HttpResponse, HttpError> {
        if !self.delay.is_zero() {
            sleep(self.delay).await;
        }
        self.requests.sent(&request);
        let (head, mut body) = in_time(self.client.request(request)).await?.into_parts();
        let mut bytes = Vec::new();
        while let Some(frame) = in_time(async { body.frame().await.transpose() }).await? {
            bytes.extend_from_slice(&frame.into_data().unwrap_or_default());
        }
        self.requests.received(bytes.len());
        if !head.status.is_success() {
            let refusal = self.keys.hidden_in(&gist(&String::from_utf8_lossy(&bytes)));
            bytes = refusal.into_bytes();
        }
        Ok(HttpResponse::from_parts(
            head,
            HttpResponseBody::from(bytes),
        ))
    }
}

/// The rest of a refusal can quote the request, with its keys and its signature.
fn gist(refusal: &str) -> String {
    let element = |name| {
        let (_, rest) = refusal.split_once(&format!("<{name}>"))?;
        rest.split('<').next()
    };
    let parts: Vec<_> = ["Code", "Message"]
        .into_iter()
        .filter_map(element)
        .collect();
    parts.join(": ")
}

/// Every failure may be tried again: SlateDB knows its own object when it writes one twice.
async fn in_time<T>(
    step: impl Future<Output = Result<T, impl Error + 'static>>,
) -> Result<T, HttpError> {
    let cause = match timeout(TIMEOUT, step).await {
        Ok(Ok(value)) => return Ok(value),
        Ok(Err(error)) => kvbench_plugin::Error::from(error).message().into(),
        Err(_) => format!("no answer in {TIMEOUT:?}"),
    };
    Err(HttpError::new_boxed(HttpErrorKind::Request, cause.into()))
}

#[async_trait]
impl HttpService for Transport {
    async fn call(&self, request: HttpRequest) -> Result<HttpResponse, HttpError> {
        let own = self.clone();
        let exchange = self
            .runtime
            .spawn(async move { own.exchange(request).await });
        let ended = |error| HttpError::new(HttpErrorKind::Unknown, error);
        exchange.await.map_err(ended)?
    }
}

impl HttpConnector for Transport {
    fn connect(&self, _: &ClientOptions) -> object_store::Result<HttpClient> {
        Ok(HttpClient::new(self.clone()))
    }
}

impl fmt::Debug for Transport {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Transport")
    }
}
