//! What the steps mean inside a heap, where the vertices stay and the items move among them.

use super::{Mark, Scene, Waiting, place};
use crate::words::Text;
use crate::{Cost, Point, Step, say};

impl Scene<'_> {
    /// The item that the heap has in `cell`, if its array reaches so far.
    pub fn item(&self, cell: Point) -> Option<Cost> {
        self.waiting.iter().find(|entry| entry.cell == cell)?.cost
    }

    /// Works out the array, and marks the item that has not come to rest.
    pub(super) fn finish_on_heap(&mut self) {
        let Some(tree) = self.run.graph() else { return };
        let mut items = Vec::from_iter(tree.nodes().iter().flat_map(|it| it.label.parse()));
        for step in self.taken() {
            let slot = |cell| tree.vertex_at(cell).filter(|&slot| slot < items.len());
            match (step, slot(place(step).0), place(step).1.and_then(slot)) {
                (Step::Push { item, .. }, ..) => items.push(item),
                (Step::Examine { .. }, Some(root), _) => _ = items.swap_remove(root),
                (Step::Swap { .. }, Some(to), Some(from)) => items.swap(from, to),
                _ => {}
            }
        }
        self.waiting.clear();
        let moving = if self.verb() == Some("found") { Vec::new() } else { self.focus() };
        for (node, item) in tree.nodes().iter().zip(items) {
            let (cell, cost) = (node.cell, Some(Cost::whole(item)));
            self.waiting.push(Waiting { cell, cost, estimate: None, is_stale: false });
            self.frame.cells[cell].mark =
                if moving.contains(&cell) { Mark::Waiting } else { Mark::Examined };
        }
    }

    pub(super) fn heap_counters(&self) -> Vec<(Text, usize)> {
        let swaps = self.taken().filter(|step| matches!(step, Step::Swap { .. })).count();
        vec![(say!("counter.items"), self.waiting.len()), (say!("counter.swaps"), swaps)]
    }

    /// One sentence that says what the last step did.
    pub(super) fn heap_sentence(&self) -> Option<Text> {
        let Some(last) = self.last() else {
            return (self.position > 0).then(|| say!("heap.empty", items = self.popped()));
        };
        let ((cell, from), before) = (place(last.step), self.run.scene(self.position - 1));
        let Some(item) = self.item(cell) else {
            return Some(say!("heap.take-last", least = before.item(cell)?));
        };
        let is_rising = self.taken().any(|step| matches!(step, Step::Push { .. }));
        Some(match (last.step, from.and_then(|from| self.item(from))) {
            (Step::Push { .. }, _) => say!("heap.push", item),
            (Step::Examine { .. }, _) => say!("heap.take", least = before.item(cell)?, item),
            (_, Some(parent)) if is_rising => say!("heap.rise", item, parent),
            (_, Some(child)) => say!("heap.sink", item, child),
            _ if !is_rising => say!("heap.sunk", item),
            _ if cell.row == 0 => say!("heap.at-root", item),
            _ => say!("heap.risen", item),
        })
    }

    /// The items that have been taken from the root, in that order.
    fn popped(&self) -> Text {
        let pops = (0..).zip(self.taken()).filter(|it| matches!(it.1, Step::Examine { .. }));
        Text::join(pops.flat_map(|(at, step)| self.run.scene(at).item(place(step).0)), ", ")
    }
}
