//! One call to rustc, and the messages that it documents under "JSON Output".

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{Context, Result, ensure};
use mazebook::say;

use crate::trouble::Trouble;

/// What rustc had against some code.
pub struct Errors {
    pub text: String,
    /// Where the first is, or 0 if it is in no line of the file. The linker's are about no code.
    pub first_line: Option<usize>,
}

/// Has `rustc` compile `file`.
pub fn compile(mut rustc: Command, file: &str) -> Result<Result<(), Errors>> {
    rustc.args([file, "--error-format=json", "--json=diagnostic-rendered-ansi,artifacts"]);
    let child = rustc.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
    let mut child = child.context(Trouble(say!("trouble.no-tool", tool = "rustc")))?;
    let mut messages = BufReader::new(child.stderr.take().expect("its messages come by a pipe"));
    let mut output = Vec::new();
    messages.read_until(b'\n', &mut output)?;
    if jzon::parse(&String::from_utf8_lossy(&output)).is_ok_and(|first| first["emit"] == "link") {
        // The program is whole, and can run while rustc gives back its memory.
        thread::spawn(move || child.wait());
        return Ok(Ok(()));
    }
    messages.read_to_end(&mut output)?;
    let status = child.wait()?;
    if status.success() {
        return Ok(Ok(()));
    }
    let (text, first_line) = diagnostics(&String::from_utf8_lossy(&output), file);
    // With any other status, or with nothing to say, it has crashed or been killed.
    let has_finished = status.code() == Some(1) && !text.is_empty();
    ensure!(has_finished, Trouble(say!("trouble.compiler", status, errors = text)));
    Ok(Err(Errors { text, first_line }))
}

/// What rustc's JSON `output` says, and the line of `file` that has its first error about the code.
fn diagnostics(output: &str, file: &str) -> (String, Option<usize>) {
    let (mut text, mut first_line) = (String::new(), None);
    for line in output.lines() {
        let message = jzon::parse(line).unwrap_or(jzon::Null);
        if message.has_key("artifact") {
            continue;
        }
        text += &message["rendered"].as_str().map_or_else(|| format!("{line}\n"), str::to_owned);
        let is_about_code = !message["spans"].is_empty() || !message["code"].is_null();
        if message["level"] == "error" && is_about_code {
            // Through the macros that it came from, to where the file calls them.
            let calls = |span| {
                std::iter::successors(Some(span), |span: &&jzon::JsonValue| {
                    Some(&span["expansion"]["span"]).filter(|call| !call.is_null())
                })
            };
            let spans = message["spans"].members().filter(|span| span["is_primary"] == true);
            let own = spans.flat_map(calls).find(|span| span["file_name"] == file);
            first_line
                .get_or_insert(own.and_then(|span| span["line_start"].as_usize()).unwrap_or(0));
        }
    }
    (text, first_line)
}
