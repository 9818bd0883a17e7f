use harness::Scout;

fn distance(scout: &mut Scout) -> Option<usize> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, watch| distance(&mut Scout::new(case, watch)));
