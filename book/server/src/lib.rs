//! A web server for this computer alone.
//!
//! It listens on the loopback address, and refuses whatever a page of another site could make a
//! browser send there. A handler sees only the requests that remain.

mod changes;

use std::io::{self, Read};
use std::net::{Ipv4Addr, TcpListener};
use std::thread;

pub use changes::Changes;

/// The most bytes that a request may bring.
pub const MAX_BODY: usize = 1 << 20;

/// What a browser asked for.
#[derive(Debug, Clone, Copy)]
pub struct Request<'a> {
    /// The address from its first `/` up to any `?`, still percent-encoded.
    pub path: &'a str,
    /// What follows the `?`.
    pub query: &'a str,
    /// What was sent, if this is a POST.
    pub posted: Option<&'a [u8]>,
}

/// What to send back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Response {
    /// The HTTP status.
    pub status: u16,
    /// Each header's name and value, in ASCII.
    pub headers: Vec<(&'static str, String)>,
    /// The content.
    pub body: Vec<u8>,
}

impl Response {
    /// Content of a media type, such as `image/png`.
    pub fn new(media_type: &str, body: impl Into<Vec<u8>>) -> Self {
        Self { status: 200, headers: vec![("Content-Type", media_type.into())], body: body.into() }
    }

    /// A page, or a part of one.
    pub fn html(markup: String) -> Self {
        Self::new("text/html; charset=utf-8", markup)
    }

    /// Plain text with this `status`.
    pub fn text(status: u16, text: &str) -> Self {
        Self { status, ..Self::new("text/plain; charset=utf-8", text) }
    }

    /// Sends the browser on to `address`.
    pub fn redirect(address: String) -> Self {
        Self { status: 302, headers: vec![("Location", address)], body: Vec::new() }
    }
}

/// A port on the loopback address.
#[derive(Debug)]
pub struct Server(TcpListener);

impl Server {
    /// Takes `port`, or any free one if that is 0.
    pub fn bind(port: u16) -> io::Result<Self> {
        TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map(Self)
    }

    /// Its address, as in `http://127.0.0.1:3000`.
    pub fn origin(&self) -> io::Result<String> {
        Ok(format!("http://{}", self.0.local_addr()?))
    }

    /// Answers requests until it fails. Each has a thread to itself, so `handler` may wait.
    pub fn run(self, handler: impl Fn(Request) -> Response + Sync) -> io::Result<()> {
        let server = tiny_http::Server::from_listener(self.0, None).map_err(io::Error::other)?;
        thread::scope(|scope| {
            loop {
                let (mut request, handler) = (server.recv()?, &handler);
                scope.spawn(move || {
                    let response = answer(&mut request, handler);
                    // A browser that hangs up early is no reason to stop serving.
                    let _ = send(response, request);
                });
            }
        })
    }
}

fn answer(request: &mut tiny_http::Request, handler: impl Fn(Request) -> Response) -> Response {
    if !is_from_here(request) {
        return Response::text(403, "403");
    }
    let mut body = Vec::new();
    let read = request.as_reader().take(MAX_BODY as u64 + 1).read_to_end(&mut body);
    if !read.is_ok_and(|length| length <= MAX_BODY) {
        return Response::text(413, "413");
    }
    let (path, query) = request.url().split_once('?').unwrap_or((request.url(), ""));
    let posted = (*request.method() == tiny_http::Method::Post).then_some(body.as_slice());
    handler(Request { path, query, posted })
}

/// Another site can point its own name at the loopback address, which `Host` gives away, or have
/// its script call ours, which `Origin` does. The port may differ from ours, as through a tunnel.
fn is_from_here(request: &tiny_http::Request) -> bool {
    let header =
        |name| request.headers().iter().find(|it| it.field.equiv(name)).map(|it| it.value.as_str());
    let host = header("Host").unwrap_or_default();
    matches!(host.split(':').next(), Some("127.0.0.1" | "localhost"))
        && header("Origin").is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
}

fn send(response: Response, request: tiny_http::Request) -> io::Result<()> {
    // What is served changes under the same address, and an address may hold a secret.
    let always = [
        ("Cache-Control", "no-store"),
        ("Referrer-Policy", "same-origin"),
        ("X-Content-Type-Options", "nosniff"),
    ];
    let mut reply = tiny_http::Response::from_data(response.body).with_status_code(response.status);
    for (name, value) in response.headers.iter().map(|(name, it)| (*name, &**it)).chain(always) {
        reply.add_header(tiny_http::Header::from_bytes(name, value).expect("a header is ASCII"));
    }
    request.respond(reply)
}
