fn fewest_slides(tiles: &mut [u8], width: usize) -> usize {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_tiles(case, fewest_slides));
