//! The check of a heap's array. Only one is right, but a wrong one is told what is wrong with it.

use std::collections::HashSet;

use harness::{Answer, Record};

use super::fault::{Checked, fault, require};
use crate::catalogue::question::Question;

pub fn same_heap(question: &Question, run: &Record) -> Checked {
    let (Some(Answer::Numbers(heap)), Some(Answer::Numbers(right))) =
        (run.answer(), question.expected.answer())
    else {
        return Err(fault!(Wrong, "fault.wrong"));
    };
    if heap == right {
        return Ok(());
    }
    let items = HashSet::<_>::from_iter(heap);
    let is_whole = heap.len() == right.len() && right.iter().all(|item| items.contains(item));
    require!(is_whole, Wrong: "items", "array.items");
    for (index, &child) in heap.iter().enumerate().skip(1) {
        let parent = heap[(index - 1) / 2];
        require!(parent < child, Wrong: "order", "array.order", child, index, parent);
    }
    Err(fault!(Wrong, "array.other"))
}
