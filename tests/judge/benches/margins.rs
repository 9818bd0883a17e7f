//! `cargo margins [EXERCISE]...`: how much of its time each known right answer takes on its worst
//! case. The book promises under a fifth. The other limits need no clock, so `proofs` checks those.

#[path = "../tests/known/mod.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod known;

use std::env;
use std::process::ExitCode;

use judge::{Judge, Status};
use known::Known;
use mazebook::words::Language::English;

/// In percent.
const PROMISED: usize = 20;

fn main() -> ExitCode {
    let names = Vec::from_iter(env::args().skip(1).filter(|it| !it.starts_with('-')));
    let is_wanted =
        |it: &Known| names.is_empty() || names.iter().any(|name| name == it.exercise.name);
    let judge = Judge::open(0, English).unwrap();
    let mut most = 0;
    for known in known::all().into_iter().filter(Known::is_right).filter(is_wanted) {
        // Noise only adds time, so a figure that is too high is measured again.
        let mut percent = time_used(&judge, &known);
        if percent >= PROMISED {
            percent = percent.min(time_used(&judge, &known));
        }
        println!("{percent:3}%  {}/{}", known.exercise.name, known.label);
        // The copying of these is on the clock only for as long as it fits.
        most = if known.label.starts_with("right.copies") { most } else { most.max(percent) };
    }
    println!("{most:3}%  at most, apart from those that copy");
    ExitCode::from(u8::from(most >= PROMISED))
}

fn time_used(judge: &Judge, known: &Known) -> usize {
    let verdict = judge.judge(known.exercise, &known.source).unwrap();
    assert_eq!(verdict.status, Status::Passed, "{}", verdict.report);
    verdict.time_used
}
