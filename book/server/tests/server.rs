//! The server, as a browser on this computer meets it.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::LazyLock;
use std::thread;

use mazebook_server::{Changes, MAX_BODY, Response, Server};

static CHANGES: LazyLock<Changes> = LazyLock::new(Changes::default);

/// The host and port of a server that tells each request back.
static ADDRESS: LazyLock<String> = LazyLock::new(|| {
    let server = Server::bind(0).unwrap();
    let address = server.origin().unwrap().replace("http://", "");
    thread::spawn(|| {
        server.run(|request| match request.path {
            "/changes" => CHANGES.wait(request),
            path => Response::text(200, &format!("{path} {} {:?}", request.query, request.posted)),
        })
    });
    address
});

/// The status and the body of the response.
fn ask(line: &str, headers: &str, body: &str) -> (u16, String) {
    let mut stream = TcpStream::connect(&*ADDRESS).unwrap();
    let head = format!("{line} HTTP/1.0\r\n{headers}\r\nContent-Length: {}", body.len());
    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.to_owned())
}

#[test]
fn a_handler_gets_the_path_the_query_and_what_was_posted() {
    assert!(ADDRESS.starts_with("127.0.0.1:"));
    let own = format!("Host: {0}\r\nOrigin: http://{0}", *ADDRESS);
    assert_eq!(ask("GET /a?b", "Host: localhost:8080", ""), (200, "/a b None".into()));
    assert_eq!(ask("POST /a", &own, "S"), (200, "/a  Some([83])".into()));
    assert_eq!(ask("POST /a", &own, &"S".repeat(MAX_BODY + 1)).0, 413);
}

#[test]
fn other_sites_are_refused() {
    for headers in [
        "Accept: */*",
        "Host: example.com",
        "Host: localhost.example.com:3000",
        "Host: localhost:3000\r\nOrigin: http://example.com",
        "Host: localhost:3000\r\nOrigin: http://localhost:3001",
        "Host: localhost:3000\r\nOrigin: null",
    ] {
        assert_eq!(ask("POST /", headers, "").0, 403, "{headers}");
    }
}

#[test]
fn a_page_waits_for_the_next_change_while_others_are_served() {
    let seen = CHANGES.version();
    let next = move || ask(&format!("GET /changes?{seen}"), "Host: localhost", "").1;
    let waiting = thread::spawn(next);
    assert_eq!(ask("GET /", "Host: localhost", "").0, 200);
    assert!(!waiting.is_finished());
    CHANGES.announce();
    assert_eq!([waiting.join().unwrap(), next()], [(seen + 1).to_string(), (seen + 1).to_string()]);
}
