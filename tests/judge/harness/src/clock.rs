//! The limit on time. It counts processor time, so a busy machine costs a case none of it.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use cpu_time::{ProcessTime, ThreadTime};

/// How long code may wait, for input or in a sleep, without using the processor.
const MAX_IDLE: Duration = Duration::from_millis(1500);
/// The steps in which Windows counts processor time.
const WINDOWS_TICK: Duration = Duration::from_millis(16);
/// Several of those.
const RACE: Duration = Duration::from_millis(50);
const TICK: Duration = Duration::from_millis(10);

/// The time of the case that is running.
struct Clock {
    began: ProcessTime,
    limit: Duration,
    /// Unlike a clock, ticks stand still while the whole process is paused.
    ticks: u32,
}

static RUNNING: Mutex<Option<Clock>> = Mutex::new(None);

/// Does `work` with `limit` to spend, and says how much it took. Both are times on the standard
/// computer, and here work takes `pace` times as long.
pub fn timed<T>(limit: Duration, pace: f64, work: impl FnOnce() -> T) -> (T, Duration) {
    // No pace makes a limit too short to be timed.
    let limit = limit.mul_f64(pace).max(limit.min(RACE));
    let (began, on_the_wall) = (ProcessTime::now(), Instant::now());
    *RUNNING.lock().unwrap() = Some(Clock { began, limit, ticks: 0 });
    let result = work();
    *RUNNING.lock().unwrap() = None;
    let time = began.elapsed();
    // Within a tick, the clock on the wall knows better.
    let time = if cfg!(windows) { on_the_wall.elapsed().min(time + WINDOWS_TICK) } else { time };
    (result, time.div_f64(pace))
}

/// Does `work` for the judge, and gives the case back the time that it took.
pub fn uncounted(work: impl FnOnce()) {
    let began = ProcessTime::now();
    work();
    if let Some(clock) = RUNNING.lock().unwrap().as_mut() {
        clock.limit += began.elapsed();
    }
}

/// Returns when a case has used up its time, or has stood still for too long.
pub fn wait_for_overrun() {
    loop {
        thread::sleep(TICK);
        let mut running = RUNNING.lock().unwrap();
        let Some(clock) = running.as_mut() else { continue };
        clock.ticks += 1;
        let (waited, worked) = (TICK * clock.ticks, clock.began.elapsed());
        if worked > clock.limit {
            return;
        }
        if waited > MAX_IDLE.min(clock.limit * 3) && worked < waited / 25 {
            let began = clock.began;
            (clock.limit, clock.ticks) = (clock.limit + RACE, 0);
            drop(running);
            if is_asleep() && RUNNING.lock().unwrap().as_ref().is_some_and(|it| it.began == began) {
                return;
            }
        }
    }
}

/// Code that gets little done may only be short of a processor. Then so is this thread, and while
/// it does some work the other does about as much.
fn is_asleep() -> bool {
    let (both, own) = (ProcessTime::now(), ThreadTime::now());
    while own.elapsed() < RACE {}
    both.elapsed().saturating_sub(own.elapsed()) < RACE / 5
}
