fn push(heap: &mut Vec<usize>, item: usize) {
    todo!()
}

fn remove(heap: &mut Vec<usize>, index: usize) {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_calls(case, push, remove));
