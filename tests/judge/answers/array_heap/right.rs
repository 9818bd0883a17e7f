fn push(heap: &mut Vec<usize>, item: usize) {
    let gap = heap.len();
    heap.push(0);
    fill(heap, gap, item);
}

fn remove(heap: &mut Vec<usize>, mut gap: usize) {
    if gap >= heap.len() {
        return;
    }
    let last = heap.pop().unwrap();
    if gap == heap.len() {
        return;
    }
    // The gap goes all the way down, and the item comes up from there.
    while let Some(child) = (2 * gap + 1..heap.len()).take(2).min_by_key(|&child| heap[child]) {
        heap[gap] = heap[child];
        gap = child;
    }
    fill(heap, gap, last);
}

fn fill(heap: &mut [usize], gap: usize, item: usize) {
    match gap.checked_sub(1).map(|it| it / 2) {
        Some(parent) if heap[parent] > item => {
            heap[gap] = heap[parent];
            fill(heap, parent, item);
        }
        _ => heap[gap] = item,
    }
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_calls(case, push, remove));
