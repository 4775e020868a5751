//! Connections, and the limits on what they may ask.

mod assets;
mod guard;
mod searches;

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use renard_store::{Error, Result};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use self::searches::Searches;
use crate::Options;
use crate::api::{App, Route};
use crate::error::{ApiError, ApiResult, Code};

const MAX_BODY_BYTES: usize = 16 << 10;
const MAX_HEADER_BYTES: usize = 32 << 10;
const MAX_CONNECTIONS: usize = 256;
/// How long a connection may take to say what it wants.
const READ_TIMEOUT: Duration = Duration::from_secs(20);
/// How often the caller is asked whether to stop.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// The threads for requests that do not search.
const QUICK_THREADS: usize = 8;
const JSON: &str = "application/json";

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// The boards, on a port that is open already.
pub struct Server {
    listener: std::net::TcpListener,
    address: SocketAddr,
    site: Arc<Site>,
}

struct Site {
    app: Arc<App>,
    searches: Searches,
    host_names: Vec<String>,
}

impl Server {
    /// Reads the files that the options name, and opens the port.
    pub fn bind(options: &Options) -> Result<Self> {
        let app = Arc::new(App::new(options)?);
        let refused = |error: io::Error| {
            let cause = format!("cannot listen on {}: {error}", options.address);
            match error.kind() {
                io::ErrorKind::AddrNotAvailable => Error::bad_input(cause).help("give an address of this machine"),
                _ => Error::failed(cause).help("choose another port, or port 0 for any free one"),
            }
        };
        let listener = std::net::TcpListener::bind(options.address).map_err(refused)?;
        let address = listener.set_nonblocking(true).and_then(|()| listener.local_addr()).map_err(refused)?;
        let site = Site { app, searches: Searches::new(options.searches), host_names: options.host_names.clone() };
        Ok(Self { listener, address, site: Arc::new(site) })
    }

    /// The address to open in a browser on this machine.
    pub fn url(&self) -> String {
        let host = match self.address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            host => host,
        };
        format!("http://{}/", SocketAddr::new(host, self.address.port()))
    }

    /// Answers requests until `stop` is true, which it asks many times a second. Before it returns,
    /// it brings the ratings of the stored games up to date.
    pub fn run_until(self, stop: impl Fn() -> bool) -> Result<()> {
        let failed = |error: io::Error| Error::failed(format!("cannot serve: {error}"));
        let threads = self.site.searches.at_once() + QUICK_THREADS;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(threads).build();
        let served = runtime.map_err(failed)?.block_on(async {
            let listener = TcpListener::from_std(self.listener).map_err(failed)?;
            let permits = Arc::new(Semaphore::new(MAX_CONNECTIONS));
            while !stop() {
                let Ok(Ok(permit)) = timeout(POLL_INTERVAL, permits.clone().acquire_owned()).await else { continue };
                match timeout(POLL_INTERVAL, listener.accept()).await {
                    Ok(Ok((stream, _))) => {
                        let site = self.site.clone();
                        tokio::spawn(async move {
                            site.serve(stream).await;
                            drop(permit);
                        });
                    }
                    // Out of file descriptors, most likely: some will be closed soon.
                    Ok(Err(_)) => tokio::time::sleep(POLL_INTERVAL).await,
                    Err(_) => {}
                }
            }
            Ok(())
        });
        self.site.app.wait_for_ratings();
        served
    }
}

impl Site {
    async fn serve(&self, stream: TcpStream) {
        let Ok(local_address) = stream.local_addr() else { return };
        _ = stream.set_nodelay(true);
        let service = service_fn(|request| async move {
            let answer = self.answer(request, local_address.ip()).await;
            if let Err(ApiError { code: Code::Failed, message, .. }) = &answer {
                (self.app.log)(&format!("warning: {message}"));
            }
            Ok::<_, Infallible>(answer.unwrap_or_else(error_response))
        });
        let mut protocol = http1::Builder::new();
        protocol.timer(TokioTimer::new()).header_read_timeout(READ_TIMEOUT).max_header_size(MAX_HEADER_BYTES);
        // A connection that breaks is the other end's affair.
        _ = protocol.serve_connection(TokioIo::new(stream), service).await;
    }

    async fn answer(&self, request: Request<Incoming>, local_address: IpAddr) -> ApiResult<Response<Full<Bytes>>> {
        guard::check(request.headers(), local_address, &self.host_names)?;
        let wrong_method = |right| {
            ApiError::bad_request(format!("this address takes {right}")).with_status(StatusCode::METHOD_NOT_ALLOWED)
        };
        if let Some((kind, text)) = assets::find(request.uri().path()) {
            return match *request.method() {
                Method::GET | Method::HEAD => Ok(response(kind, text)),
                _ => Err(wrong_method("GET")),
            };
        }
        let not_found = || ApiError::bad_request("there is no such page").with_status(StatusCode::NOT_FOUND);
        let route = Route::find(request.uri().path()).ok_or_else(not_found)?;
        if request.method() != Method::POST {
            return Err(wrong_method("POST"));
        }
        let (app, body) = (self.app.clone(), read_body(request).await?);
        let value = self.searches.run(route.searches, move |cancelled| (route.answer)(&app, &body, cancelled)).await?;
        Ok(response(JSON, value.to_string()))
    }
}

async fn read_body(request: Request<Incoming>) -> ApiResult<Bytes> {
    let too_large = || ApiError::new(Code::TooLarge, format!("a request holds at most {} KiB", MAX_BODY_BYTES >> 10));
    if request.body().size_hint().lower() > MAX_BODY_BYTES as u64 {
        return Err(too_large());
    }
    // Another site's page cannot send this type without asking first, and is never told that it may.
    let kind = request.headers().get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok()?.split(';').next());
    if !kind.is_some_and(|kind| kind.trim().eq_ignore_ascii_case(JSON)) {
        let error = ApiError::bad_request(format!("send the request as {JSON}"));
        return Err(error.with_status(StatusCode::UNSUPPORTED_MEDIA_TYPE));
    }
    match timeout(READ_TIMEOUT, Limited::new(request.into_body(), MAX_BODY_BYTES).collect()).await {
        Ok(Ok(body)) => Ok(body.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(error)) => Err(ApiError::bad_request(error)),
        Err(_) => {
            Err(ApiError::bad_request("the request took too long to arrive").with_status(StatusCode::REQUEST_TIMEOUT))
        }
    }
}

fn response(kind: &'static str, body: impl Into<Bytes>) -> Response<Full<Bytes>> {
    let mut response = Response::new(Full::new(body.into()));
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn error_response(error: ApiError) -> Response<Full<Bytes>> {
    let mut response = response(JSON, error.to_json().to_string());
    *response.status_mut() = error.status;
    response
}
