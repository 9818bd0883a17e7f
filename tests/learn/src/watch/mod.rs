//! `cargo learn watch`: judges an exercise whenever it is saved, for the terminal and the live page.

mod pager;
mod saves;

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{iter, thread};

use anyhow::Result;
use judge::{EXERCISES, Exercise, Judge, Progress, Status};
use mazebook::say;
use mazebook::screen::{Key, Screen};

use crate::live::Live;
use crate::show::{self, tell};
use pager::Pager;
use saves::Saves;

/// How often it looks for a save or a key.
const PAUSE: Duration = Duration::from_millis(2);

/// Runs until it is told to quit, or is interrupted.
pub fn watch(judge: Judge, out: &mut dyn Write) -> Result<()> {
    let judge = Arc::new(judge);
    let mut saves = Saves::from_now(&judge.course);
    judge.warm_up()?;
    let progress = Progress::of(&judge)?;
    let exercise = progress.next().map_or(&EXERCISES[0], |(next, _)| next);
    let live = Live::serve(Arc::clone(&judge), exercise)?;
    let (pager, chosen) = (Pager::default(), None);
    let mut watch = Watch { judge: &judge, live, progress, exercise, pager, hints: 0, chosen };
    watch.open(exercise);

    let Some(screen) = Screen::open()? else {
        loop {
            let waiting = tell(say!("watch.waiting"));
            writeln!(out, "\n{}\n{}\n{waiting}", watch.pager.text(), watch.footer())?;
            let open = watch.place();
            let saved = pauses().find_map(|()| saves.poll(open));
            watch.open(saved.expect("it waits until there is one"));
        }
    };
    let (typed, keys) = mpsc::channel();
    if io::stdin().is_terminal() {
        thread::spawn(move || {
            iter::from_fn(|| Screen::key().ok()).try_for_each(|it| typed.send(it))
        });
    }
    let mut drawn = String::new();
    loop {
        let footer = format!("{}\n{}", watch.footer(), tell(say!("watch.keys")));
        let (size, open) = (screen.size(), watch.place());
        let page = watch.pager.page(&footer, size);
        if page != drawn {
            screen.draw(&page)?;
            drawn = page;
        }
        for () in pauses().take_while(|()| screen.size() == size) {
            match keys.try_recv() {
                Ok(Key::Char('q' | 'Q') | Key::CtrlC) => return Ok(()),
                Ok(key) => watch.press(&key),
                Err(_) => match saves.poll(open) {
                    Some(saved) => watch.open(saved),
                    None => continue,
                },
            }
            break;
        }
    }
}

fn pauses() -> impl Iterator<Item = ()> {
    iter::repeat_with(|| thread::sleep(PAUSE))
}

struct Watch<'a> {
    judge: &'a Judge,
    live: Live,
    progress: Progress,
    exercise: &'static Exercise,
    pager: Pager,
    /// How many of the exercise's hints have been asked for.
    hints: usize,
    /// While the list is shown, the place of the exercise that the arrows have chosen.
    chosen: Option<usize>,
}

impl Watch<'_> {
    fn press(&mut self, key: &Key) {
        match (key, self.chosen) {
            (Key::ArrowUp, Some(at)) => self.list(at.saturating_sub(1)),
            (Key::ArrowDown, Some(at)) => self.list((at + 1).min(EXERCISES.len() - 1)),
            (Key::Enter, Some(at)) => self.open(&EXERCISES[at]),
            (Key::ArrowUp, None) => self.pager.scroll(-1),
            (Key::ArrowDown, None) => self.pager.scroll(1),
            (Key::PageUp, None) => self.pager.scroll(-10),
            (Key::PageDown, None) => self.pager.scroll(10),
            (Key::Enter | Key::Escape, _) => self.open(self.exercise),
            (Key::Char(letter), _) => match letter.to_ascii_lowercase() {
                'c' => self.open(self.exercise),
                'h' => self.hint(),
                'l' => self.list(self.place()),
                'n' => self.open(self.next()),
                'r' => self.show(self.live.run()),
                _ => {}
            },
            _ => {}
        }
    }

    /// Judges `exercise`, and makes it the one that the keys and the page are about.
    fn open(&mut self, exercise: &'static Exercise) {
        if exercise.name != self.exercise.name {
            (self.exercise, self.hints) = (exercise, 0);
        }
        let verdict = self.live.check(exercise);
        // Any other exercise that has been saved will have its own turn.
        if let Ok(status) = self.judge.status(exercise) {
            let place = self.place();
            self.progress.0[place].1 = status;
        }
        self.show(verdict.map(|verdict| show::verdict(exercise, &verdict)));
    }

    /// An error is shown like anything else, for the machine may have recovered by the next save.
    fn show(&mut self, text: Result<String>) {
        self.pager = Pager::new(text.unwrap_or_else(|error| show::error(&error)));
        self.chosen = None;
    }

    fn hint(&mut self) {
        let page = self.judge.course.page(self.exercise, self.judge.language);
        let hints = page.map(|page| {
            self.hints = (self.hints + 1).min(page.hints.len());
            let newest_first = page.hints[..self.hints].iter().rev();
            newest_first.map(show::hint).collect()
        });
        self.show(hints);
    }

    fn list(&mut self, chosen: usize) {
        let list = show::list(&self.progress, Some(&EXERCISES[chosen]));
        let line = list.lines().position(|line| line.contains(show::CHOSEN)).unwrap_or(0);
        (self.pager, self.chosen) = (Pager::new(list), Some(chosen));
        self.pager.scroll(line.saturating_sub(8) as isize);
    }

    fn place(&self) -> usize {
        EXERCISES.iter().take_while(|exercise| exercise.name != self.exercise.name).count()
    }

    /// The next exercise that has not passed, going round to the first.
    fn next(&self) -> &'static Exercise {
        let (before, after) = self.progress.0.split_at(self.place() + 1);
        let next = after.iter().chain(before).find(|(_, status)| *status != Status::Passed);
        next.map_or(self.exercise, |&(exercise, _)| exercise)
    }

    fn footer(&self) -> String {
        let (done, all, file) = (self.progress.done(), EXERCISES.len(), self.exercise.file());
        tell(say!("watch.footer", done, all, file, address = self.live.address))
    }
}
