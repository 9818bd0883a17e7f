//! Taking an update in the middle of term, by the commands on the teachers' page.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use judge::{Course, EXERCISES};

use crate::checkout::{Checkout, expect, file};

const FIRST_RELEASE: &str = "637396d";
const SOLVED: [&str; 3] = ["flood_fill", "queue_search", "fix_dijkstra"];

/// A folder in which git knows nothing of this computer's settings.
struct Repository(PathBuf);

impl Repository {
    fn empty(course: &Checkout, name: &str) -> Self {
        let folder = course.root.join("target/update").join(name);
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        Self(folder)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=Student", "-c", "user.email=student@example.org"]);
        git.env("GIT_CONFIG_NOSYSTEM", "1").env("GIT_CONFIG_GLOBAL", self.0.join("none"));
        git.current_dir(&self.0).args(arguments);
        git
    }

    #[track_caller]
    fn git(&self, arguments: &[&str]) -> String {
        expect(self.command(arguments), 0, "")
    }

    /// Commits the `course` as it now stands.
    fn publish(&self, course: &Checkout) {
        self.git(&["--work-tree", text(&course.root), "add", "--all"]);
        self.git(&["commit", "--message", "Update"]);
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.join(file)).expect(file)
    }

    fn edit(&self, file: &str, change: impl Fn(String) -> String) {
        fs::write(self.0.join(file), change(self.read(file))).unwrap();
    }

    /// Solves some exercises, with notes above and below the task.
    fn study(&self) {
        for name in SOLVED {
            let solution = self.read(&format!("tests/judge/answers/{name}/solution.rs"));
            self.edit(&file(name), |starter| {
                let task = &starter[..starter.find("\n\n").unwrap()];
                format!("// Li Na\n{task}\n//! A note of my own.\n\n{solution}")
            });
        }
    }
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// The git commands of the page, each as its arguments.
fn recipe(course: &Checkout) -> Vec<Vec<String>> {
    let page = course.read("book/en/teachers.md");
    let block = page.split("{#update}").nth(1).unwrap().split("```").nth(1).unwrap();
    let words =
        |line: &str| line.replace("\"My work\"", "Work").split(' ').map(String::from).collect();
    assert!(block.ends_with("\ncargo learn refresh\n"));
    block.lines().filter_map(|line| line.strip_prefix("git ")).map(words).collect()
}

/// Rewords every task, changes a starter's code, and adds a file.
fn revise(course: &Checkout) {
    for exercise in EXERCISES {
        let page = format!("book/en/exercises/{}.md", exercise.name);
        course.write(&page, course.read(&page).replacen("\n\n", "\n\nReworded.\n\n", 1));
    }
    let starter = "tests/judge/answers/flood_fill/starter.rs";
    course.write(starter, course.read(starter) + "\nfn helper() {}\n");
    for exercise in EXERCISES {
        let shipped =
            course.read(&exercise.file()).replacen("//!\n", "//!\n//! Reworded.\n//!\n", 1);
        course.answer(exercise.name, shipped);
    }
    course.answer("flood_fill", course.read(&file("flood_fill")) + "\nfn helper() {}\n");
    course.write("tests/exercises/src/bin/added.rs", "fn main() {}\n");
}

/// A student who cloned `upstream` as it is now takes an update, having committed or not.
fn update_from(course: &Checkout, upstream: &Repository) {
    let students = ["committed", "staged", "uncommitted"].map(|name| {
        let student = Repository::empty(course, name);
        student.git(&["clone", "--config", "core.autocrlf=true", text(&upstream.0), "."]);
        student.study();
        match name {
            "committed" => _ = student.git(&["commit", "--all", "--message", "Week 1"]),
            "staged" => _ = student.git(&["add", "--all"]),
            _ => {}
        }
        student.edit("src/chapters/dfs.rs", |code| code.replace("stack", "pile"));
        student
    });
    revise(course);
    upstream.publish(course);
    let before = SOLVED.map(|name| students[0].read(&file(name)));
    for student in &students {
        for arguments in recipe(course) {
            student.git(&Vec::from_iter(arguments.iter().map(String::as_str)));
        }
        assert_eq!(SOLVED.map(|name| student.read(&file(name))), before);
        let own = student.git(&["diff", "--name-only", "FETCH_HEAD"]);
        assert!(own.lines().all(|it| SOLVED.map(file).contains(&it.to_owned())), "{own}");
        assert!(student.git(&["stash", "show", "--patch"]).contains("pile"));
    }

    // But for the solved files they now have the course itself, and that has been built already.
    SOLVED.iter().zip(&before).for_each(|(name, work)| course.answer(name, work));
    course.expect("learn refresh", 0, "saved/queue_search-1.rs");
    for (name, before) in SOLVED.iter().zip(&before) {
        let now = course.read(&file(name));
        assert!(now.starts_with("// Li Na\n//! # ") && now.contains("//! Reworded.\n"), "{now}");
        assert_eq!(
            now.split_once("//! A note").unwrap().1,
            before.split_once("//! A note").unwrap().1
        );
        assert_eq!(&course.read(&format!("tests/exercises/saved/{name}-1.rs")), before);
    }
    assert!(!course.expect("learn refresh", 0, "up to date").contains("saved"));
    course.expect("learn", 0, "3 of ");
    upstream.publish(course);
    assert!(!upstream.git(&["ls-files"]).contains("saved/"));
}

#[test]
fn an_update_of_this_release_has_no_conflict_and_loses_nothing() {
    let course = Checkout::fresh();
    let upstream = Repository::empty(&course, "upstream");
    upstream.git(&["init"]);
    upstream.publish(&course);
    update_from(&course, &upstream);
}

#[test]
fn nor_has_an_update_of_the_first_release() {
    let course = Checkout::fresh();
    let upstream = Repository::empty(&course, "upstream");
    let history = Course::open().unwrap().path("");
    let cloned = upstream.command(&["clone", "--no-checkout", text(&history), "."]).output();
    let mut checkout = upstream.command(&["checkout", "-B", "term", FIRST_RELEASE]);
    if !(cloned.unwrap().status.success() && checkout.output().unwrap().status.success()) {
        return eprintln!("Skipped: this copy of the repository lacks the first release.");
    }
    for exercise in EXERCISES.iter().filter(|it| upstream.0.join(it.file()).exists()) {
        let is_started =
            Course::open().unwrap().is_started(exercise, &upstream.read(&exercise.file()));
        assert!(!is_started.unwrap(), "{}", exercise.name);
    }
    update_from(&course, &upstream);
}

#[test]
fn a_refresh_restores_what_is_missing_and_leaves_what_it_cannot_read() {
    let course = Checkout::fresh();
    let (starter, solved) = (course.read(&file("flat_index")), course.read(&file("stack_search")));
    let in_gbk = [course.read(&file("flood_fill")).as_bytes(), b"// \xC3\xD4\xB9\xAC\n"].concat();
    fs::remove_file(course.root.join(file("flat_index"))).unwrap();
    course.answer("flood_fill", &in_gbk);
    course.answer("queue_search", course.solution("queue_search"));
    course.answer("stack_search", solved.replace("//! # ", "//! # Old ").replace('\n', "\r\n"));
    let printed = course.expect("learn refresh", 0, "flood_fill is left as it is");
    assert!(printed.contains("queue_search is left as it is"));
    assert_eq!(course.read(&file("flat_index")), starter);
    assert_eq!(fs::read(course.root.join(file("flood_fill"))).unwrap(), in_gbk);
    assert_eq!(course.read(&file("stack_search")), solved.replace('\n', "\r\n"));
    assert_eq!(course.read(&file("queue_search")), course.solution("queue_search"));
}

#[test]
fn an_untouched_translation_is_still_known_after_cargo_clean() {
    let mut course = Checkout::fresh();
    course.environment.push(("MAZEBOOK_LANG", "zh".to_owned()));
    course.expect("learn", 0, "");
    fs::remove_dir_all(course.root.join("target/learn")).ok();
    let starter = "tests/judge/answers/flood_fill/starter.rs";
    course.write(starter, course.read(starter) + "fn helper() {}\n");
    course.expect("learn refresh", 0, "");
    course.expect("learn check flood_fill", 1, "未开始");
    // Nor are the records mistaken for work.
    assert!(!course.expect("learn grade --chapters 1", 0, "").contains("未评分"));
}
