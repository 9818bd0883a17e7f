//! Finds a student's work, however a course site has nested and renamed it.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use judge::{Course, EXERCISES, Exercise, source};
use mazebook::say;
use mazebook::words::Text;
use walkdir::{DirEntry, WalkDir};

/// No answer comes near this size.
const MAX_BYTES: u64 = 1 << 20;
const ARCHIVES: [&str; 8] = ["zip", "rar", "7z", "tar", "gz", "tgz", "xz", "bz2"];

/// What one student's folder holds.
pub struct HandIn {
    /// The name of the folder, or of the archive in its place.
    pub student: String,
    /// The source of each exercise that was asked for, if it is started.
    pub work: Vec<Option<String>>,
    /// Whatever the teacher should know of how it was found.
    pub notes: Vec<Text>,
    /// Whether it has no file for any exercise, started or not.
    pub is_empty: bool,
    /// The files that nothing marks as an answer, and that the course did not bring.
    unused: Vec<String>,
}

/// A file that may be the answer to an exercise.
struct Candidate {
    exercise: &'static Exercise,
    /// From the student's folder.
    file: PathBuf,
    source: String,
}

impl HandIn {
    /// Whatever is wrong with `folder` becomes a note. An error means that the course is damaged.
    pub fn find(course: &Course, folder: &Path, exercises: &[&Exercise]) -> Result<Self> {
        let full = std::path::absolute(folder).unwrap_or_default();
        let student = full.file_name().unwrap_or(folder.as_os_str()).display().to_string();
        let packed = is_archive(folder).then(|| say!("note.archive", file = student));
        let notes = Vec::from_iter(packed);
        let mut hand_in =
            Self { student, work: Vec::new(), notes, is_empty: true, unused: Vec::new() };
        let candidates = hand_in.candidates(folder, exercises);
        for exercise in exercises {
            let own = candidates.iter().filter(|it| it.exercise.name == exercise.name);
            let work = hand_in.choose(course, own.collect())?;
            if let Some(source) = &work {
                hand_in.notes.extend(doubts(course, exercise, source)?);
            }
            hand_in.work.push(work);
        }
        if !hand_in.unused.is_empty() {
            let files = Text::join(&hand_in.unused, say!("note.comma"));
            hand_in.notes.push(say!("note.unused", files));
        }
        if hand_in.is_empty {
            hand_in.notes.push(say!("note.empty"));
        }
        Ok(hand_in)
    }

    fn candidates(&mut self, folder: &Path, wanted: &[&Exercise]) -> Vec<Candidate> {
        let inside = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        let mut candidates = Vec::new();
        for entry in walk.filter_entry(|entry| !is_litter(entry.path())) {
            let found = match entry {
                Ok(entry) => self.candidate(&entry, inside(entry.path()), wanted),
                Err(error) => {
                    let cause = error.io_error().map(Text::of_error).unwrap_or_default();
                    let file = shown(&Path::new(".").join(inside(error.path().unwrap_or(folder))));
                    Err(say!("note.unreadable", file, cause))
                }
            };
            match found {
                Ok(candidate) => candidates.extend(candidate),
                Err(note) => self.notes.push(note),
            }
        }
        candidates
    }

    /// The `entry` as a candidate, or nothing if it is plainly no answer, or else why it is not used.
    fn candidate(
        &mut self,
        entry: &DirEntry,
        file: PathBuf,
        wanted: &[&Exercise],
    ) -> Result<Option<Candidate>, Text> {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
        // Notepad adds `.txt`, and some course sites ask for it.
        let is_rust = name.trim_end_matches(".txt").ends_with(".rs");
        let is_courses = || is_part_of_course(path, entry.depth());
        if entry.file_type().is_dir() && !is_rust {
            return Ok(None);
        }
        let Some(exercise) = exercise_in(&name) else {
            return match () {
                _ if is_courses() => Ok(None),
                _ if is_archive(path) => Err(say!("note.archive", file = shown(&file))),
                _ if path.is_dir() => Err(say!("note.link", file = shown(&file))),
                _ if is_rust => Err(say!("note.nameless", file = shown(&file))),
                _ if is_in_clone(path, entry.depth()) => Ok(None),
                _ => {
                    self.unused.push(shown(&file));
                    Ok(None)
                }
            };
        };
        // The course has pages, snapshots and modules that are named after exercises.
        if is_courses() && !(is_rust && read(path, &file).is_ok_and(|it| it.contains("judge!("))) {
            return Ok(None);
        }
        if !wanted.iter().any(|it| it.name == exercise.name) {
            self.is_empty &= !is_rust;
            return Ok(None);
        }
        if !is_rust {
            return Err(say!("note.not-rust", file = shown(&file)));
        }
        let source = read(path, &file)?;
        self.is_empty = false;
        Ok(Some(Candidate { exercise, source, file }))
    }

    /// The source to grade, of all the `candidates` for one exercise.
    fn choose(&mut self, course: &Course, candidates: Vec<&Candidate>) -> Result<Option<String>> {
        let (saved, candidates): (Vec<_>, Vec<_>) =
            candidates.into_iter().partition(|it| it.is_saved());
        let mut started = Vec::new();
        for &candidate in &candidates {
            if course.is_started(candidate.exercise, &candidate.source)? {
                started.push(candidate);
            }
        }
        let Some(&best) = started.iter().min_by_key(|candidate| candidate.rank()) else {
            for copy in saved {
                if course.is_started(copy.exercise, &copy.source)? {
                    self.notes.push(say!("note.saved", file = shown(&copy.file)));
                }
            }
            return Ok(None);
        };
        let (name, file) = (best.exercise.name, shown(&best.file));
        if candidates.len() > 1 {
            let others = candidates.iter().filter(|other| other.file != best.file);
            let others = Text::join(others.map(|it| shown(&it.file)), say!("note.comma"));
            self.notes.push(say!("note.several", name, count = candidates.len(), file, others));
        } else if !best.has_exact_name() {
            self.notes.push(say!("note.renamed", name, file));
        }
        Ok(Some(best.source.clone()))
    }
}

impl Candidate {
    fn has_exact_name(&self) -> bool {
        self.file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(self.exercise.name))
    }

    /// Whether `cargo learn` made it, as a copy of a file that it was about to change.
    fn is_saved(&self) -> bool {
        self.file.parent().is_some_and(|folder| folder.ends_with("saved")) && !self.has_exact_name()
    }

    /// The lowest is the likeliest to be the file that the student worked in.
    fn rank(&self) -> impl Ord {
        let is_in_place = self.file.parent().is_some_and(|folder| folder.ends_with("bin"));
        let last = Reverse(with_numbers_padded(&shown(&self.file).to_lowercase()));
        (!self.has_exact_name(), !is_in_place, self.file.components().count(), last)
    }
}

/// A form of `name` in which `attempt10` sorts after `attempt9`.
fn with_numbers_padded(name: &str) -> Vec<u8> {
    let runs = name.as_bytes().chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    let zeros =
        |run: &[u8]| if run[0].is_ascii_digit() { 20_usize.saturating_sub(run.len()) } else { 0 };
    runs.flat_map(|run| [&vec![b'0'; zeros(run)], run].concat()).collect()
}

/// Notes on the ways in which `source` could pass without being an answer to the exercise.
fn doubts(course: &Course, exercise: &Exercise, source: &str) -> Result<Vec<Text>> {
    let (name, given) = (exercise.name, source::judge_line(&course.answer(exercise, "starter")?));
    let is_rewired = source::judge_line(source).is_some_and(|line| Some(line) != given);
    let notes = [
        is_rewired.then(|| say!("note.judge-line", name)),
        source::needs_other_files(source).then(|| say!("note.other-files", name)),
    ];
    Ok(notes.into_iter().flatten().collect())
}

/// The exercise that a file's `name` mentions, as in `li_4711_Flood-Fill (2).rs`.
fn exercise_in(name: &str) -> Option<&'static Exercise> {
    let letters = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "");
    let name = letters(name);
    let mentioned = EXERCISES.iter().filter(|exercise| name.contains(&letters(exercise.name)));
    mentioned.max_by_key(|exercise| exercise.name.len())
}

fn read(path: &Path, file: &Path) -> Result<String, Text> {
    let file = shown(file);
    let unreadable = |error| say!("note.unreadable", file, cause = Text::of_error(&error));
    let facts = fs::metadata(path).map_err(unreadable)?;
    if facts.len() > MAX_BYTES {
        return Err(say!("note.too-large", file));
    }
    let bytes = facts.is_file().then(|| fs::read(path)).transpose().map_err(unreadable)?;
    let text = bytes.map(|bytes| source::decode(&bytes)).filter(|text| !text.contains('\0'));
    text.ok_or_else(|| say!("note.not-text", file))
}

/// Whether it is a file that has to be unpacked.
pub fn is_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ARCHIVES.iter().any(|it| extension.eq_ignore_ascii_case(it)) && path.is_file()
}

/// Whether a tool left it there, and not a person.
pub fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.')
        || ["__MACOSX", "node_modules", "Thumbs.db", "desktop.ini"].contains(&&*name)
        || ["Cargo.toml", "Cargo.lock"].contains(&&*name)
        || name == "target" && path.with_file_name("Cargo.toml").exists()
}

/// Whether `path`, which is `depth` levels inside a hand-in, is in a part of a copy of the course
/// that learners do not write.
fn is_part_of_course(path: &Path, depth: usize) -> bool {
    let mut folders = path.ancestors().skip(1).take(depth);
    folders.find(|folder| folder.join("tests/exercises").is_dir()).is_some_and(|top| {
        let is_in = |folder| path.starts_with(top.join(folder));
        ["book", "snapshots", "src", "tests"].into_iter().any(is_in) && !is_in("tests/exercises")
    })
}

/// Whether `path`, which is `depth` levels inside a hand-in, is anywhere in a whole copy of the course.
fn is_in_clone(path: &Path, depth: usize) -> bool {
    let mut folders = path.ancestors().skip(1).take(depth);
    folders.any(|top| top.join("tests/exercises").is_dir() && top.join("Cargo.toml").exists())
}

/// The same on every system.
fn shown(file: &Path) -> String {
    Vec::from_iter(file.iter().map(OsStr::to_string_lossy)).join("/")
}
