//! Serves the built book on the loopback address, rebuilding it when its sources change.

use std::fs;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use mazebook::{say, words::Language};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Response, ResponseBox, Server};

use crate::{files, site};

const USUAL_PORT: u16 = 3000;

pub fn serve(port: Option<u16>) -> Result<()> {
    site::build()?;
    let server = listen(port)?;
    let language = Language::of_user();
    let address = format!("http://{}/{}/", server.server_addr(), language.code());
    println!("{}", say!("site.serving", address).in_language(language));

    for request in server.incoming_requests() {
        let response = match site::build() {
            Ok(()) => respond(&files::site(), request.url()),
            Err(error) => Response::from_string(format!("{error:#}")).with_status_code(500).boxed(),
        };
        // A browser that hangs up early is no reason to stop serving.
        let _ = request.respond(response);
    }
    Ok(())
}

fn listen(port: Option<u16>) -> Result<Server> {
    let on = |port| Server::http(("127.0.0.1", port));
    match port {
        Some(port) => on(port),
        None => on(USUAL_PORT).or_else(|_| on(0)),
    }
    .map_err(|error| anyhow!("cannot serve the book: {error}"))
}

fn respond(site: &Path, url: &str) -> ResponseBox {
    let path = url.split('?').next().unwrap_or_default().trim_start_matches('/');
    let path = percent_decode_str(path).decode_utf8_lossy();
    if path.is_empty() {
        return redirect("/en/");
    }
    if Language::all().any(|language| language.code() == path) {
        return redirect(&format!("/{path}/"));
    }
    page(site, Path::new(path.as_ref()))
        .unwrap_or_else(|| Response::from_string("No such page.").with_status_code(404).boxed())
}

fn page(site: &Path, path: &Path) -> Option<ResponseBox> {
    // `..` or a drive letter would lead out of the book.
    if !path.components().all(|part| matches!(part, Component::Normal(_))) {
        return None;
    }
    let mut file = site.join(path);
    if file.is_dir() {
        file.push("index.html");
    }
    let kind = mime_guess::from_path(&file).first_or_octet_stream();
    let response = Response::from_data(fs::read(file).ok()?);
    Some(response.with_header(header("Content-Type", kind.as_ref())).boxed())
}

fn redirect(url: &str) -> ResponseBox {
    Response::empty(302).with_header(header("Location", url)).boxed()
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("our headers are ASCII")
}

#[cfg(test)]
mod tests {
    use super::{files, respond};

    #[test]
    fn nothing_outside_the_site_is_served() {
        let site = files::repository().join("book");
        assert_eq!(respond(&site, "/en/index.md").status_code(), 200);
        // Each of these names a file that exists.
        let outside = format!("/%2F{}", files::repository().join("Cargo.toml").display());
        for url in ["/../Cargo.toml", "/en/%2e%2e/%2e%2e/Cargo.toml", &outside] {
            assert_eq!(respond(&site, url).status_code(), 404, "{url}");
        }
    }
}
