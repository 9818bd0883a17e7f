//! The `main` of every exercise: runs cases, within limits on steps, time, memory and stack.

use std::alloc::System;
use std::io::{self, Read};
use std::panic::{self, AssertUnwindSafe, Location};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use std::{process, thread};

use cap::Cap;
use mazebook::{Step, Watch};

use crate::wire::{self, Message, Request};
use crate::{Case, Ending, Record, Solver, chance, clock, print};

/// The exit status of a program that ran out of time.
pub const OUT_OF_TIME: i32 = 124;
/// The same, with a megabyte or more in hand.
pub const OUT_OF_TIME_HOARDING: i32 = 125;

const MEMORY_BYTES: usize = 256 << 20;
const STEPS_PER_CELL: usize = 40;

/// The allocator of a judged program. The program declares it, so that nothing else that links
/// this crate has its memory counted.
pub type Memory = Cap<System>;

/// An allocator that refuses more than an exercise may have.
pub const fn memory() -> Memory {
    Cap::new(System, MEMORY_BYTES)
}

static MEMORY: OnceLock<&Memory> = OnceLock::new();
static LAST_PANIC: Mutex<Option<Ending>> = Mutex::new(None);

/// Answers the judge until it hangs up. `file` is the exercise's own source file.
pub fn serve(solver: Solver, file: &'static str, memory: &'static Memory, stack_bytes: usize) -> ! {
    _ = MEMORY.set(memory);
    panic::set_hook(Box::new(remember_panic));
    let worker = thread::Builder::new().stack_size(stack_bytes);
    let work = move || process::exit(i32::from(answer_cases(solver, file).is_err()));
    worker.spawn(work).expect("a thread can be started");
    clock::wait_for_overrun();
    process::exit(if memory.allocated() > 1 << 20 { OUT_OF_TIME_HOARDING } else { OUT_OF_TIME })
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

fn answer_cases(solver: Solver, file: &'static str) -> io::Result<()> {
    wire::send(&Message::Ready, io::stdout().lock())?;
    // The lock is held throughout, so that an exercise that reads its input cannot eat the cases.
    let mut input = io::stdin().lock();
    while input.read_exact(&mut wire::MARK.map(|_| 0)).is_ok() {
        let Request { case, millis, printable, is_traced } = wire::receive(&mut input)?;
        print::allow(printable);
        let limit = Duration::from_millis(millis as u64);
        let (record, time) = clock::timed(limit, || follow(solver, &case, file, is_traced));
        wire::send(&Message::Done(record, time.as_micros() as usize), io::stdout().lock())?;
    }
    Ok(())
}

/// Runs `solver` on `case`, and keeps its steps with their lines in `file`.
pub fn record(solver: Solver, case: &Case, file: &'static str) -> Record {
    follow(solver, case, file, false)
}

fn follow(solver: Solver, case: &Case, file: &'static str, is_traced: bool) -> Record {
    let mut recorder = Recorder {
        is_traced,
        run: Record::bare(Ending::OutOfSteps),
        steps_left: STEPS_PER_CELL * case.area(),
        is_keeping: case.area() <= Record::MAX_TRACED_CELLS,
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

struct Recorder {
    run: Record,
    steps_left: usize,
    is_keeping: bool,
    is_traced: bool,
    file: &'static str,
}

impl Watch for Recorder {
    fn see(&mut self, step: Step) {
        if self.steps_left == 0 {
            stop(Ending::OutOfSteps);
        }
        self.steps_left -= 1;
        if self.is_keeping {
            let place = Location::caller();
            let line = if place.file() == self.file { place.line() as usize } else { 0 };
            if self.is_traced {
                clock::uncounted(|| {
                    _ = wire::send(&Message::Step(step, line), io::stdout().lock())
                });
            } else {
                self.run.steps.push(step);
                self.run.lines.push(line);
            }
        }
    }
}
