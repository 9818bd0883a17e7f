//! The `main` of every exercise: runs cases, within limits on steps, time, memory and stack.

use std::io::{self, Read};
use std::panic::{self, AssertUnwindSafe, Location};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use std::{env, process, thread};

use cap::Cap;
use mazebook::{Step, Watch};

use crate::copying::Allocator;
use crate::wire::{self, Message, Request};
use crate::{Case, Ending, Record, Solver, Steps, chance, clock, pace, print};

/// The exit status of a program that ran out of time is this, plus any of the next two.
pub const OUT_OF_TIME: i32 = 120;
/// It had a megabyte or more in hand.
pub const HOARDING: i32 = 1;
/// It had printed a million times.
pub const CHATTERING: i32 = 2;

/// The most memory that an exercise may hold.
pub const MEMORY_BYTES: usize = 256 << 20;
/// The largest call stack that it may have.
pub const STACK_BYTES: usize = 64 << 20;
/// The most steps that it may take for each cell of a case.
pub const STEPS_PER_CELL: usize = 40;
/// About how many times as fast as a debug build an optimised one is.
const OPTIMISED: f64 = 10.0;

/// The allocator of a judged program. The judge's runtime declares it, so that nothing else that
/// links this crate has its memory counted.
pub type Memory = Cap<Allocator>;

/// An allocator that refuses more than an exercise may have.
pub const fn memory() -> Memory {
    Cap::new(Allocator, MEMORY_BYTES)
}

static MEMORY: OnceLock<&Memory> = OnceLock::new();
static LAST_PANIC: Mutex<Option<Ending>> = Mutex::new(None);

/// Answers the judge until it hangs up. `file` is the exercise's own source file.
/// The program's argument is the size of its call stack.
pub fn serve(solver: Solver, file: &'static str, memory: &'static Memory, is_optimised: bool) -> ! {
    _ = MEMORY.set(memory);
    panic::set_hook(Box::new(remember_panic));
    let stack_bytes = env::args().nth(1).and_then(|bytes| bytes.parse().ok());
    let worker = thread::Builder::new().stack_size(stack_bytes.expect("the judge gives a size"));
    let speedup = if is_optimised { OPTIMISED } else { 1.0 };
    let work = move || process::exit(i32::from(answer_cases(solver, file, speedup).is_err()));
    worker.spawn(work).expect("a thread can be started");
    clock::wait_for_overrun();
    let hoarding = if memory.allocated() > 1 << 20 { HOARDING } else { 0 };
    process::exit(OUT_OF_TIME | hoarding | if print::is_chattering() { CHATTERING } else { 0 })
}

/// Runs `work`, and refuses its result if it used the heap.
pub(crate) fn without_allocating<T>(work: impl FnOnce() -> T) -> T {
    let allocated = || MEMORY.get().map(|memory| memory.total_allocated());
    let before = allocated();
    let result = work();
    if allocated() > before {
        stop(Ending::Allocated);
    }
    result
}

/// Ends the current case as a failure.
pub(crate) fn stop(ending: Ending) -> ! {
    panic::resume_unwind(Box::new(ending))
}

/// As a panic hook, lets [`record`] say where a panic was and why.
pub fn remember_panic(info: &panic::PanicHookInfo) {
    let payload = info.payload();
    let message = payload.downcast_ref::<String>().map(String::as_str);
    let message = message.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
    let place = info.location().map(|place| format!("{}:{}", place.file(), place.line()));
    let message = message.chars().take(400).collect();
    *LAST_PANIC.lock().unwrap() = Some(Ending::Panicked(message, place.unwrap_or_default()));
}

fn answer_cases(solver: Solver, file: &'static str, speedup: f64) -> io::Result<()> {
    wire::send(&Message::Ready, io::stdout().lock())?;
    // The lock is held throughout, so that an exercise that reads its input cannot eat the cases.
    let mut input = io::stdin().lock();
    let mut pace = pace::measure();
    while input.read_exact(&mut wire::MARK.map(|_| 0)).is_ok() {
        let Request { case, millis, printable, steps } = wire::receive(&mut input)?;
        // The thread may have gone to another kind of core, or the computer have grown hot.
        if case.area() > Record::MAX_TRACED_CELLS {
            pace = pace::measure();
        }
        print::allow(printable);
        let limit = Duration::from_millis(millis as u64);
        let (record, time) =
            clock::timed(limit, pace / speedup, || record(solver, &case, file, steps));
        wire::send(&Message::Done(record, time.as_micros() as usize), io::stdout().lock())?;
    }
    Ok(())
}

/// Runs `solver` on `case`, and notes its `steps` with their lines in `file`.
pub fn record(solver: Solver, case: &Case, file: &'static str, steps: Steps) -> Record {
    let mut recorder = Recorder {
        steps,
        run: Record::bare(Ending::OutOfSteps),
        steps_left: STEPS_PER_CELL * case.area(),
        file,
    };
    let answer = caught(|| chance::answer(solver, case, &mut recorder));
    Record { ending: answer.map_or_else(|ending| ending, Ending::Returned), ..recorder.run }
}

/// The result of `work`, or how it ended without one.
pub(crate) fn caught<T>(work: impl FnOnce() -> T) -> Result<T, Ending> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| match payload.downcast() {
        Ok(ending) => *ending,
        Err(_) => LAST_PANIC.lock().unwrap().take().unwrap_or(Ending::Exited),
    })
}

/// Odd, so that multiplying by it loses nothing.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

struct Recorder {
    run: Record,
    steps_left: usize,
    steps: Steps,
    file: &'static str,
}

impl Watch for Recorder {
    fn see(&mut self, step: Step) {
        if self.steps_left == 0 {
            stop(Ending::OutOfSteps);
        }
        self.steps_left -= 1;
        let place = Location::caller();
        let line = || if place.file() == self.file { place.line() as usize } else { 0 };
        match self.steps {
            Steps::Digested => {
                let mix = |digest: u64, number| {
                    (digest.rotate_left(23) ^ number as u64).wrapping_mul(MIXER)
                };
                self.run.digest = step.to_numbers().into_iter().fold(self.run.digest, mix);
            }
            Steps::Kept => {
                self.run.steps.push(step);
                self.run.lines.push(line());
            }
            Steps::Traced => {
                clock::uncounted(|| {
                    _ = wire::send(&Message::Step(step, line()), io::stdout().lock())
                });
            }
        }
    }
}
