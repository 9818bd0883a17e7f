fn push(heap: &mut Vec<usize>, item: usize) {
    let last = heap.len();
    heap.push(item);
    rise(heap, last);
}

fn remove(heap: &mut Vec<usize>, index: usize) {
    if index < heap.len() {
        heap.swap_remove(index);
    }
    // The last item comes from another branch, so it may be too small here as well as too great.
    if index < heap.len() {
        rise(heap, index);
        sink(heap, index);
    }
}

fn rise(heap: &mut [usize], mut here: usize) {
    while here > 0 && heap[here] < heap[(here - 1) / 2] {
        heap.swap(here, (here - 1) / 2);
        here = (here - 1) / 2;
    }
}

fn sink(heap: &mut [usize], mut here: usize) {
    loop {
        let mut least = here;
        for child in [2 * here + 1, 2 * here + 2] {
            if child < heap.len() && heap[child] < heap[least] {
                least = child;
            }
        }
        if least == here {
            return;
        }
        heap.swap(here, least);
        here = least;
    }
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_calls(case, push, remove));
