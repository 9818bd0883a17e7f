//! The limit on time. It counts processor time, so a busy machine costs a case none of it.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use cpu_time::{ProcessTime, ThreadTime};

use crate::copying;

/// How long code may wait, for input or in a sleep, without using the processor.
const MAX_IDLE: Duration = Duration::from_millis(1500);
/// The steps in which Windows counts processor time.
const WINDOWS_TICK: Duration = Duration::from_millis(16);
/// Several of those.
const RACE: Duration = Duration::from_millis(50);
const TICK: Duration = Duration::from_millis(10);
/// For each millisecond of its limit, so many bytes may be copied off the clock. That is enough to
/// copy the longest path several times for each of its cells.
const FREE_BYTES: u64 = 1 << 28;
/// Even so, an endless loop must be stopped long before the judge gives up waiting.
const MAX_EXCUSED: Duration = Duration::from_secs(40);

/// The time of the case that is running.
struct Clock {
    began: ProcessTime,
    limit: Duration,
    /// The time that it had taken at the last tick, and how much of it does not count.
    worked: Duration,
    excused: Duration,
    /// Copying counts again once [`copying::bytes`] has come to this.
    free_until: u64,
    /// Unlike a clock, ticks stand still while the whole process is paused.
    ticks: u32,
}

static RUNNING: Mutex<Option<Clock>> = Mutex::new(None);

/// Does `work` with `limit` to spend, and says how much it took. Both are times on the standard
/// computer, and here work takes `pace` times as long.
pub fn timed<T>(limit: Duration, pace: f64, work: impl FnOnce() -> T) -> (T, Duration) {
    let free_until = copying::bytes() + FREE_BYTES * limit.as_millis() as u64;
    // No pace makes a limit too short to be timed.
    let limit = limit.mul_f64(pace).max(limit.min(RACE));
    let (began, on_the_wall) = (ProcessTime::now(), Instant::now());
    let (worked, excused) = Default::default();
    *RUNNING.lock().unwrap() = Some(Clock { began, limit, worked, excused, free_until, ticks: 0 });
    let result = work();
    let excused = RUNNING.lock().unwrap().take().map_or(excused, |clock| clock.excused);
    let time = began.elapsed();
    // Within a tick, the clock on the wall knows better.
    let time = if cfg!(windows) { on_the_wall.elapsed().min(time + WINDOWS_TICK) } else { time };
    (result, time.saturating_sub(excused).div_f64(pace))
}

/// Does `work` for the judge, and gives the case back the time that it took.
pub fn uncounted(work: impl FnOnce()) {
    let began = ProcessTime::now();
    work();
    if let Some(clock) = RUNNING.lock().unwrap().as_mut() {
        clock.excused += began.elapsed();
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
        // What it is doing at a tick stands for all that it has done since the last.
        if copying::is_under_way() && copying::bytes() < clock.free_until {
            clock.excused += worked.saturating_sub(clock.worked);
        }
        clock.worked = worked;
        if worked > clock.limit + clock.excused.min(MAX_EXCUSED) {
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
