//! `mazebook puzzle`: the fewest slides that solve an 8-puzzle.

use std::{io::Write, process::ExitCode};

use mazebook::chapters::states::{self, Board, Work, deepening};
use mazebook::say;
use mazebook::words::{Text, ToText};

use super::show::{shown, table};
use super::{Result, json, status};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true)]
    board: Vec<String>,
    #[arg(long, value_enum, default_value = "astar")]
    algo: Search,
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Search {
    Astar,
    Deepening,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<ExitCode> {
    let board = args.board.join(" ").parse::<Board>().map_err(|error| error.text())?;
    let mut work = Work::default();
    let boards = match args.algo {
        _ if !board.is_solvable() => None,
        Search::Astar => states::search(board, Board::manhattan, &mut work),
        Search::Deepening => deepening::search(board, Board::manhattan, &mut work),
    };
    let slides: Option<Vec<u8>> =
        boards.map(|boards| boards.windows(2).map(|pair| pair[0].slid_for(pair[1])).collect());
    let Work { examined, remembered, .. } = work;
    if args.json {
        let (found, moves) = (slides.is_some(), json::or_null(slides.as_ref().map(Vec::len)));
        write!(out, r#"{{"found": {found}, "moves": {moves}, "examined": {examined}, "#)?;
        write!(out, r#""remembered": {remembered}, "slides": "#)?;
        json::array(out, slides.iter().flatten(), |out, tile| write!(out, "{tile}"))?;
        writeln!(out, "}}")?;
    } else if let Some(slides) = &slides {
        let mut rows = vec![(say!("puzzle.moves"), slides.len().to_text())];
        rows.extend((!slides.is_empty()).then(|| (say!("puzzle.slides"), Text::join(slides, " "))));
        rows.push((say!("puzzle.examined"), examined.to_text()));
        rows.push((say!("puzzle.remembered"), remembered.to_text()));
        table(&rows, out)?;
    } else {
        writeln!(out, "{}", shown(&say!("puzzle.unsolvable", board)))?;
    }
    Ok(status(slides.is_some()))
}
