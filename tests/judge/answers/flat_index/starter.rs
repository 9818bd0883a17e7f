fn can_reach(cells: &[u8], width: usize, [start, goal]: [usize; 2]) -> bool {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| can_reach(case.cells.cells(), case.width(), case.flat_ends()));
