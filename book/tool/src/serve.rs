//! Serves the built book, rebuilds it when its sources change, and has open pages reload.

use std::path::{Component, Path};
use std::sync::RwLock;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result};
use mazebook::{say, words::Language};
use mazebook_server::{Changes, Request, Response, Server};
use percent_encoding::percent_decode_str;

use crate::{files, site};

const USUAL_PORT: u16 = 3000;
/// The time between two looks for an edit.
const PAUSE: Duration = Duration::from_millis(200);
/// Where a page asks after changes.
const CHANGES: &str = "/changes";

/// The outcome of the last build. A build holds the lock, so no half-written page is served.
type Built = RwLock<Result<()>>;

pub fn serve(port: Option<u16>) -> Result<()> {
    let language = Language::of_user();
    let server = match port {
        Some(port) => Server::bind(port),
        None => Server::bind(USUAL_PORT).or_else(|_| Server::bind(0)),
    };
    let server = server.with_context(|| say!("site.cannot-serve").in_language(language))?;
    let sources = site::sources_stamp();
    let built: &Built = Box::leak(Box::new(RwLock::new(build())));
    let changes: &Changes = Box::leak(Box::default());
    thread::spawn(move || rebuild_after_edits(sources, built, changes));

    let address = format!("{}/{}/", server.origin()?, language.code());
    println!("{}", say!("site.serving", address).in_language(language));
    Ok(server.run(|request| match request.path {
        CHANGES => changes.wait(request),
        _ => respond(request, built, changes),
    })?)
}

fn build() -> Result<()> {
    site::build().inspect_err(|error| eprintln!("error: {error:#}"))
}

fn rebuild_after_edits(mut built_from: String, built: &Built, changes: &Changes) {
    loop {
        thread::sleep(PAUSE);
        let sources = site::sources_stamp();
        if sources != built_from {
            let mut built = built.write().expect("a build does not panic");
            (built_from, *built) = (sources, build());
            changes.announce();
        }
    }
}

fn respond(request: Request, built: &Built, changes: &Changes) -> Response {
    let built = built.read().expect("a build does not panic");
    let mut response = match &*built {
        Ok(()) => file(&files::site(), request.path),
        Err(error) => Response { status: 500, ..Response::html(site::failure(error)) },
    };
    if response.headers.iter().any(|(_, value)| value.starts_with("text/html")) {
        let version = changes.version();
        let follow = format!("followChanges('{CHANGES}', '{version}', () => location.reload())");
        response.body.extend(format!("<script>{}{follow}</script>", Changes::SCRIPT).bytes());
    }
    response
}

/// The file of `site` at `address`, found as a static host would find it.
fn file(site: &Path, address: &str) -> Response {
    let decoded = percent_decode_str(address.trim_start_matches('/')).decode_utf8_lossy();
    // `..` or a drive letter would lead out of the site.
    let is_inside = Path::new(&*decoded).components().all(|it| matches!(it, Component::Normal(_)));
    let mut path = site.join(&*decoded);
    if is_inside && path.is_dir() {
        if !address.ends_with('/') {
            return Response::redirect(format!("/{}/", address.trim_start_matches('/')));
        }
        path.push("index.html");
    }
    match is_inside.then(|| fs::read(&path)) {
        Some(Ok(body)) => {
            Response::new(mime_guess::from_path(path).first_or_octet_stream().as_ref(), body)
        }
        _ => {
            let page = fs::read_to_string(site.join("404.html")).unwrap_or_default();
            Response { status: 404, ..Response::html(page) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{file, files};

    #[test]
    fn nothing_outside_the_site_is_served() {
        let site = files::repository().join("book");
        assert_eq!(file(&site, "/en/index.md").status, 200);
        // Each of these names a file that exists.
        let outside = format!("/%2F{}", files::repository().join("Cargo.toml").display());
        for address in ["/../Cargo.toml", "/en/%2e%2e/%2e%2e/Cargo.toml", &outside] {
            assert_eq!(file(&site, address).status, 404, "{address}");
        }
    }
}
