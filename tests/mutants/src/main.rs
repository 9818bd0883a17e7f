//! `cargo run -p mutants [EXERCISE]...` changes each model solution in many small ways. The judge
//! must fail each mutant on the cases that every seed has, unless `harmless.txt` says why it is still right.

mod mutate;

use std::collections::BTreeSet;
use std::env;

use anyhow::{Result, ensure};
use judge::{EXERCISES, Exercise, Judge, parallel};
use mazebook::words::Language;

const HARMLESS: &str = include_str!("../harmless.txt");

fn main() -> Result<()> {
    let (judge, names) = (Judge::open(0, Language::English)?, Vec::from_iter(env::args().skip(1)));
    let is_wanted =
        |exercise: &&Exercise| names.is_empty() || names.iter().any(|it| it == exercise.name);
    let mut misjudged = 0;
    for exercise in EXERCISES.iter().filter(is_wanted) {
        let complaints = try_mutants(&judge, exercise)?;
        complaints.iter().for_each(|complaint| println!("    {complaint}"));
        misjudged += complaints.len();
    }
    ensure!(
        misjudged == 0,
        "{misjudged} misjudged: add a case, or mend tests/mutants/harmless.txt"
    );
    Ok(())
}

/// Judges the mutants of one solution, and says which verdicts are not as they should be.
fn try_mutants(judge: &Judge, exercise: &'static Exercise) -> Result<Vec<String>> {
    let prefix = format!("{}: ", exercise.name);
    let mut unmet =
        BTreeSet::from_iter(HARMLESS.lines().filter_map(|line| line.strip_prefix(&prefix)));
    let harmless = unmet.clone();
    let cells = exercise.cases(0).iter().map(|case| case.area()).max().unwrap_or(0);
    let mutants = mutate::mutants(&judge.course.answer(exercise, "solution")?, cells)?;
    let verdicts = parallel::map(&mutants, |mutant| judge.passes(exercise, &mutant.source));
    let (mut complaints, mut built) = (Vec::new(), 0);
    for (mutant, verdict) in mutants.iter().zip(verdicts) {
        let Some(passes) = verdict? else { continue };
        built += 1;
        if passes && !unmet.remove(&*mutant.name) && !harmless.contains(&*mutant.name) {
            complaints.push(format!("passes  {prefix}{}", mutant.name));
        }
    }
    complaints
        .extend(unmet.iter().map(|name| format!("is listed, but did not pass  {prefix}{name}")));
    println!(
        "{prefix}{built} mutants, {} harmless, {} not built",
        harmless.len(),
        mutants.len() - built
    );
    Ok(complaints)
}
