//! A tour of every chapter and every kind of request, as the native library answers it.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use jzon::{JsonValue, object};
use mazebook::{course::Lesson, maze::samples, replay::Run, words::Language};
use mazebook_wasm::Session;

/// Prints a line of JSON, `[request, reply]`, for each request.
pub fn print() -> Result<()> {
    let (mut session, mut out) = (Session::default(), io::stdout().lock());
    let mut ask = |request: JsonValue| -> Result<JsonValue> {
        let reply = session.answer(request.to_string().as_bytes());
        writeln!(out, "[{request},{reply}]")?;
        Ok(jzon::parse(&reply)?)
    };
    for lesson in Lesson::all() {
        let tapes = vec![Run::record(lesson, &samples::song(), 0)?.to_tape()];
        for language in Language::all() {
            let open = object! { "tapes": tapes.clone(), "seed": "0", "language": language.code(), "remote": false };
            let opened = ask(object! { "open": open })?;
            ensure!(opened["error"].is_null(), "{opened}");
            // The page on snapshots has readers change dfs.rs, so only its tape is drawn.
            let edits = if lesson.name == "dfs" { Vec::new() } else { edits() };
            for edit in [None].into_iter().chain(edits.into_iter().map(Some)) {
                let setup =
                    edit.map_or(Ok(opened.clone()), |edit| ask(object! { "edit": edit }))?;
                let end = setup["end"].as_usize().unwrap_or(0);
                // Every frame of a short run, and a few of a long one.
                let stride = if end < 40 { 1 } else { end / 5 };
                for position in (0..end).step_by(stride).chain([end]) {
                    ask(object! { "show": { "position": position, "room": [375, 280, 24] } })?;
                }
            }
        }
    }
    Ok(())
}

fn edits() -> Vec<JsonValue> {
    let generate = |recipe: &str, rows: &str, columns: &str| {
        let fields = object! { "recipe": recipe, "rows": rows, "columns": columns };
        object! { "generate": fields }
    };
    vec![
        object! { "seed": "7" },
        object! { "restore": { "maze": "0032\n5100\n1345", "weights": "climb" } },
        object! { "paste": "S#.\n##.\n..G" },
        object! { "paste": "S..\n.q.\n..G" },
        object! { "paste": "1 9 1\n1 4 2" },
        object! { "reread": { "choice": 0 } },
        object! { "reread": { "weights": "" } },
        object! { "reread": { "role": { "symbol": "9", "role": 0 } } },
        generate("walls", "8", "19"),
        object! { "diagonals": true },
        object! { "press": { "cell": [1, 1], "tool": "cost", "cost": "5" } },
        object! { "drag": [6, 9] },
        generate("loops", "31", "41"),
        generate("perfect", "9", "61"),
    ]
}
