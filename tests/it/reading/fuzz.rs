//! Damaged files. Each must be refused, or give a maze that can be written and read again.
//!
//! Each run begins at a new seed. `FUZZ_SEED=N` repeats a failure, and `FUZZ_SECONDS=600` goes on
//! for ten minutes.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};
use std::{env, fs, panic};

use mazebook::chapters::random::seeded;
use mazebook::maze::read::{self, Options};
use rand::{Rng, RngExt};

use super::options;

const SCRAPS: &str = "\n|\r| |\t|,|;|\"|'|[|]|{|}|(|)|=|:|#|.|0|1|9|S|G|P|x|█|，|迷|\u{feff}|//|/*|*/|\
    ```|1 1\n|2 x 3\n|99999|1.0e0|m[2][2]=|#define N |Laby Size = |Start = (|' '|\"\"\"|起点|+--+|-1|True |,0,1,2\n|\n\n|W|_|*";

const FLAGS: [&str; 10] = [
    "",
    "",
    "--wall 0",
    "--wall ,[\"█S",
    "--weights enter",
    "--weights climb --start 0,1",
    "--start 0,0 --goal 0,0",
    "trace dfs",
    "--wall -1,True --floor *x --goal 3",
    "--scale 3",
];

fn samples() -> Vec<Vec<u8>> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/mazes")).unwrap();
    let mut samples: Vec<_> = folder.map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    samples.push(b"version 1\n0 a.map 4 3 0 0 1 1 1.41\n".into());
    samples.push(b"type octile\nheight 2\nwidth 2\nmap\n..\n..\n".into());
    samples.push(b"char m[2][2] = {'S', ' ', '#', 'G'}; s = [\"S \", \" G\"]".into());
    samples.sort();
    samples
}

fn damage(bytes: &mut Vec<u8>, rng: &mut impl Rng) {
    let from = rng.random_range(0..=bytes.len());
    let to = bytes.len().min(from + rng.random_range(0..4_usize).pow(3));
    let scrap = SCRAPS.split('|').nth(rng.random_range(0..SCRAPS.split('|').count())).unwrap();
    match rng.random_range(0..8) {
        0 => bytes.truncate(from),
        1 => drop(bytes.drain(..from)),
        2 => drop(bytes.splice(from..to, [rng.random()])),
        3 => drop(bytes.splice(from..from, bytes[from..to].to_vec())),
        _ => drop(bytes.splice(from..to, scrap.bytes())),
    }
}

fn try_reading(bytes: &[u8], flags: &str) {
    let _ = read::scenario(&String::from_utf8_lossy(bytes));
    let options = options(flags);
    match read::file(bytes, &options) {
        Ok(reading) => {
            let again = Options { weights: options.weights, ..Options::default() };
            assert_eq!(read::text(&reading.maze.to_string(), &again).unwrap().maze, reading.maze);
            assert!(reading.to_string().starts_with("size"));
        }
        Err(error) => {
            assert!(!error.to_string().is_empty());
            // A choice that changed nothing would lead round in a circle.
            for choice in error.choices {
                assert_ne!(choice.options, options);
                let _ = read::file(bytes, &choice.options);
            }
        }
    }
}

#[test]
fn no_damaged_file_causes_a_panic() {
    let setting = |name| env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let first = setting("FUZZ_SEED").unwrap_or_else(|| RandomState::new().hash_one(()) >> 1);
    let end = Instant::now() + Duration::from_secs(setting("FUZZ_SECONDS").unwrap_or(0));
    let samples = samples();
    let seeds = (first..).take_while(|&seed| seed < first + 500 || Instant::now() < end);
    let tried = seeds.inspect(|&seed| {
        let rng = &mut seeded(seed);
        let mut bytes = samples[rng.random_range(0..samples.len())].clone();
        (0..rng.random_range(1..8)).for_each(|_| damage(&mut bytes, rng));
        let flags = FLAGS[rng.random_range(0..FLAGS.len())];
        let survived = panic::catch_unwind(|| try_reading(&bytes, flags)).is_ok();
        assert!(survived, "FUZZ_SEED={seed}, flags {flags:?}: \"{}\"", bytes.escape_ascii());
    });
    println!("{} files tried", tried.count());
}
