//! Problems to trace by hand, different for each student, and their key.

mod page;
mod problem;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use judge::{Course, Trouble};
use mazebook::course::CHAPTERS;
use mazebook::say;

use crate::chapters::Chapters;
use crate::files::save_in;
use crate::number::one_to;
use crate::show::tell;
use page::Side;

#[derive(Args)]
pub struct Printing {
    #[arg(long, default_value_t = 1, value_parser = one_to(1000_u16))]
    students: u16,
    #[arg(long)]
    chapters: Option<Chapters>,
    #[arg(long)]
    seed: u64,
    #[arg(long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

/// Writes one web page with every student's sheet, and another with the answers.
pub fn write(course: &Course, printing: Printing, out: &mut dyn Write) -> Result<()> {
    let Printing { students, chapters, seed, output } = printing;
    let chapters = chapters.unwrap_or_default();
    let lessons = CHAPTERS.iter().filter(|it| chapters.contains(it.name)).flat_map(|it| it.lessons);
    let mut sheets = Vec::from_iter((0..students).map(|_| Vec::new()));
    for lesson in lessons.filter(|lesson| problem::instructions(lesson).is_some()) {
        for (sheet, problem) in sheets.iter_mut().zip(problem::all(lesson, seed)) {
            sheet.push(problem);
        }
    }
    ensure!(!sheets[0].is_empty(), Trouble(say!("worksheet.no-problems")));

    let folder = output.unwrap_or_else(|| course.path("target").join("worksheets"));
    let save = |stem: &str, side| {
        let name = format!("{stem}-{seed}.html");
        save_in(&folder, &name, page::page(&sheets, seed, side))?;
        anyhow::Ok(folder.join(name).display().to_string())
    };
    let (sheets, key) = (save("sheets", Side::Questions)?, save("key", Side::Answers)?);
    Ok(writeln!(out, "{}", tell(say!("worksheet.written", sheets, key)))?)
}
