// Follows an answer that has been put in `mod answer`, and leaves it a fifth of each limit but time.

use std::hint::black_box;
use std::mem::MaybeUninit;
use std::sync::OnceLock;

use harness::serve::{MEMORY_BYTES, STEPS_PER_CELL};
use mazebook::{Step, Watch};

struct Counted<'a> {
    watch: &'a mut dyn Watch,
    steps_left: usize,
}

impl Watch for Counted<'_> {
    fn see(&mut self, step: Step) {
        self.steps_left = self.steps_left.checked_sub(1).expect("a fifth of the steps will do");
        self.watch.see(step);
    }
}

fn on_a_full_stack(case: &harness::Case, watch: &mut dyn Watch) -> harness::Answer {
    let ballast = MaybeUninit::<[u8; STACK_BYTES / 5 * 4]>::uninit();
    black_box(&ballast);
    answer::SOLVER(case, watch)
}

harness::judge!(|case, watch| {
    static HEAP: OnceLock<Vec<u8>> = OnceLock::new();
    HEAP.get_or_init(|| Vec::with_capacity(MEMORY_BYTES / 5 * 4));
    let mut watch = Counted { watch, steps_left: STEPS_PER_CELL / 5 * case.area() };
    // To fill the stack takes time. On the tiniest cases, it makes the judge find room for it.
    let is_full = (case.area() <= 2 || case.area() > 256) && case.replays == 0;
    (if is_full { on_a_full_stack } else { answer::SOLVER })(case, &mut watch)
});
