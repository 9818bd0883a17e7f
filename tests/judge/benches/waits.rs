//! `cargo waits`: times what a learner waits for, beside rustlings, and rewrites `book/times.txt`.
//!
//! Each line of that file has a name, our seconds and, where rustlings does the same, its seconds.

#[path = "../tests/learner/checkout.rs"]
mod checkout;

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use checkout::{Checkout, expect};
use judge::{Course, EXERCISES};

const RUSTLINGS: &str = "rustlings@6.5.0";

fn main() {
    let course = Checkout::fresh();
    _ = fs::remove_dir_all(course.root.join("target"));
    course.expect("fetch", 0, "");
    let fresh = seconds(|| course.expect("test", 0, "0 of"));
    let (install, their_run) = rustlings(&course);
    course.solve_all();
    course.expect("test", 0, "all of them");
    let all = median(0..5, |_| course.expect("test", 0, "all of them"));
    let one = median(0..11, |edit| {
        course.answer("queue_search", edited(course.solution("queue_search"), edit));
        course.expect("test --test exercises queue_search", 0, "1 passed")
    });
    let (pass, failure) = watch(&course);
    let table = format!(
        "fresh-clone     {fresh:.0}    {install:.0}\n\
         watch           {pass:.3}  {their_run:.3}\n\
         watch-failure   {failure:.3}  {their_run:.3}\n\
         test-one        {one:.3}  {their_run:.3}\n\
         test-all        {all:.1}\n\
         book            {:.1}\n\
         solve           {:.1}\n",
        book(&course),
        solve(&course),
    );
    print!("{table}");
    fs::write(Course::open().unwrap().path("book/times.txt"), table).unwrap();
}

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64()
}

fn median<I, T>(inputs: impl IntoIterator<Item = I>, mut work: impl FnMut(I) -> T) -> f64 {
    let mut times = Vec::from_iter(inputs.into_iter().map(|input| seconds(|| work(input))));
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The same code, as a file that nobody has compiled before.
fn edited(source: String, edit: usize) -> String {
    format!("{source}\nconst _: usize = {edit};\n")
}

/// From a save to its verdict: over every model solution, and for a BFS that takes from the wrong end.
fn watch(course: &Checkout) -> (f64, f64) {
    let mut watch = course.watch();
    let mut save = |name: &str, source: String, status: &str| {
        course.answer(name, source);
        let verdict = watch.line_with(&format!("{name}: "));
        assert!(verdict.ends_with(status), "{verdict}");
    };
    let pass =
        median(EXERCISES, |it| save(it.name, edited(course.solution(it.name), 99), "passed"));
    let wrong = course.solution("queue_search").replace("pop_front", "pop_back");
    let failure = median(0..11, |edit| save("queue_search", edited(wrong.clone(), edit), "failed"));
    (pass, failure)
}

/// How long rustlings takes to install, and to run an exercise that has just been edited.
fn rustlings(course: &Checkout) -> (f64, f64) {
    // It refuses to set up inside a cargo workspace.
    let folder = env::temp_dir().join(format!("rustlings-{}", std::process::id()));
    let mut install = course.cargo("", &format!("install --locked {RUSTLINGS} --root"));
    install.arg(&folder);
    let install = seconds(|| expect(install, 0, "Installed"));
    let run = |inside: &str, arguments: &[&str]| {
        let mut rustlings = Command::new(folder.join("bin/rustlings"));
        rustlings.args(arguments).current_dir(folder.join(inside));
        expect(rustlings, 0, "")
    };
    run("", &["init"]);
    let one = median(0..11, |edit| {
        let file = folder.join("rustlings/exercises/01_variables/variables1.rs");
        fs::write(file, format!("fn main() {{ println!(\"{edit}\"); }}")).unwrap();
        run("rustlings", &["run", "variables1"])
    });
    fs::remove_dir_all(folder).unwrap();
    (install, one)
}

fn book(course: &Checkout) -> f64 {
    course.expect("book build", 0, "");
    median(0..5, |_| {
        course.write("book/en/index.md", course.read("book/en/index.md") + "\nMore.\n");
        course.expect("book build", 0, "")
    })
}

fn solve(course: &Checkout) -> f64 {
    let generate = "run --quiet --release -- generate --seed 1 --size 10000 --loops 0.05";
    course.write("target/large.txt", course.expect(generate, 0, "#"));
    median(0..3, |_| course.expect("run --quiet --release -- solve target/large.txt", 0, ""))
}
