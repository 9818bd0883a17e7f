//! Mistakes in keeping a heap in an array.

use harness::lines;
use mazebook::say;

use crate::catalogue::lines::Format;
use crate::catalogue::variants::heap::Repairs;
use crate::diagnose::evidence::{Mistake, Way};

/// Its arrays are those of a heap that is mended in one of the usual wrong ways.
pub static HEAP_REPAIR: Mistake = Mistake {
    id: "heap-repair",
    ways: |clues| {
        const ALL: usize = usize::MAX;
        let sound = Repairs::SOUND;
        let swapping = |swaps| Repairs { swaps, ..sound };
        let left_first = |item, children: &[usize]| children.iter().position(|&it| it < item);
        let of_two = |_, children: &[usize]| Some(usize::from(*children.get(1)? < children[0]));
        let ways = [
            (swapping([ALL, 0, ALL]), "sign.heap-never-rises"),
            (swapping([ALL, ALL, 0]), "sign.heap-never-sinks"),
            (swapping([1, 1, ALL]), "sign.heap-one-swap"),
            (swapping([ALL, 1, ALL]), "sign.heap-one-swap"),
            (swapping([1, ALL, ALL]), "sign.heap-one-swap"),
            (swapping([ALL, ALL, 1]), "sign.heap-one-swap"),
            (Repairs { parent: |index| index / 2, ..sound }, "sign.heap-half"),
            (Repairs { child: left_first, ..sound }, "sign.heap-left-first"),
            (Repairs { child: of_two, ..sound }, "sign.heap-only-child"),
        ];
        let way = |(repairs, sign): (Repairs, &str)| {
            Way::answering(move |it| Some(repairs.after(&lines::calls(&it.case)?).into()))
                .shown_by(say!(sign))
        };
        let is_heap = clues.format() == Some(Format::Calls);
        ways.into_iter().filter(|_| is_heap).map(way).collect()
    },
};
