//! A copy of the repository to work in. The tests take turns at one, so that it is built once.

use std::io::{BufRead, BufReader, Lines};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use judge::{Course, EXERCISES};
use mazebook::words::Language;

pub struct Checkout {
    pub root: PathBuf,
    /// Set for every command.
    pub environment: Vec<(&'static str, String)>,
    _turn: MutexGuard<'static, ()>,
}

impl Checkout {
    /// The copy, with every file as it is in the repository.
    pub fn fresh() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("迷宫 course");
        mirror(&Course::open().unwrap().path(""), &root).unwrap();
        for leftovers in ["target/learn", "tests/exercises/saved"] {
            _ = fs::remove_dir_all(root.join(leftovers));
        }
        Self { root, environment: vec![(Language::SETTING, "en".to_owned())], _turn }
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.join(file)).expect(file)
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        let path = self.root.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).expect(file);
    }

    pub fn solution(&self, name: &str) -> String {
        self.read(&format!("tests/judge/answers/{name}/solution.rs"))
    }

    /// Saves `source` as the exercise.
    pub fn answer(&self, name: &str, source: impl AsRef<[u8]>) {
        self.write(&file(name), source);
    }

    pub fn solve_all(&self) {
        EXERCISES.iter().for_each(|it| self.answer(it.name, self.solution(it.name)));
    }

    /// Cargo, to be run in `folder`.
    pub fn cargo(&self, folder: &str, arguments: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments.split(' ')).current_dir(self.root.join(folder));
        cargo.env_remove("CARGO_TARGET_DIR").envs(self.environment.clone());
        cargo
    }

    /// Starts `cargo learn watch`, and waits until it is watching.
    pub fn watch(&self) -> Watch {
        let mut child = self.cargo("", "learn watch").stdout(Stdio::piped()).spawn().unwrap();
        let mut watch =
            Watch { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child };
        watch.line_with("Watching");
        watch
    }

    /// `cargo ARGUMENTS` must end with `status` and print `text`. Gives all that it printed.
    #[track_caller]
    pub fn expect(&self, arguments: &str, status: i32, text: &str) -> String {
        expect(self.cargo("", arguments), status, text)
    }
}

pub struct Watch {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Watch {
    /// Waits for the next line that has `text` in it.
    pub fn line_with(&mut self, text: &str) -> String {
        self.lines.by_ref().map(Result::unwrap).find(|line| line.contains(text)).expect(text)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[track_caller]
pub fn expect(mut command: Command, status: i32, text: &str) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
    let holds = output.status.code() == Some(status) && printed.contains(text);
    assert!(holds, "wanted status {status} and {text:?}, got {}:\n{printed}", output.status);
    printed
}

/// The file of the exercise called `name`.
pub fn file(name: &str) -> String {
    format!("tests/exercises/src/bin/{name}.rs")
}

/// Makes `to` like `from`. A file that is so already is left alone, or cargo would rebuild it.
fn mirror(from: &Path, to: &Path) -> io::Result<()> {
    let entries = |folder: &Path| {
        let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.file_name());
        names.filter(|name| !["target", ".git", "node_modules"].iter().any(|it| name == it))
    };
    fs::create_dir_all(to)?;
    for stray in entries(to).filter(|name| !from.join(name).exists()).map(|name| to.join(name)) {
        if stray.is_dir() { fs::remove_dir_all(stray)? } else { fs::remove_file(stray)? }
    }
    for (from, to) in entries(from).map(|name| (from.join(&name), to.join(&name))) {
        if from.is_dir() {
            mirror(&from, &to)?;
        } else if fs::read(&to).ok() != Some(fs::read(&from)?) {
            fs::write(to, fs::read(from)?)?;
        }
    }
    Ok(())
}
