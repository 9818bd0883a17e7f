fn fewest_slides(tiles: &mut [u8], width: usize) -> usize {
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
    let mut limit = 0;
    while !can_solve(tiles, width, blank, None, limit) {
        limit += 1;
    }
    limit
}

/// Whether so many `moves` are enough, without the blank going straight `back`.
fn can_solve(
    tiles: &mut [u8],
    width: usize,
    blank: usize,
    back: Option<usize>,
    moves: usize,
) -> bool {
    let estimate = manhattan(tiles, width);
    if estimate == 0 || estimate > moves {
        return estimate == 0;
    }
    let col = blank % width;
    let right = (col + 1 < width).then(|| blank + 1);
    let down = (blank + width < tiles.len()).then(|| blank + width);
    let left = (col > 0).then(|| blank - 1);
    for next in [right, down, left, blank.checked_sub(width)].into_iter().flatten() {
        if Some(next) != back {
            tiles.swap(blank, next);
            if can_solve(tiles, width, next, Some(blank), moves - 1) {
                return true;
            }
            // Undo the slide.
            tiles.swap(blank, next);
        }
    }
    false
}

fn manhattan(tiles: &[u8], width: usize) -> usize {
    let mut sum = 0;
    for (index, &tile) in tiles.iter().enumerate() {
        if tile != 0 {
            let home = usize::from(tile) - 1;
            sum += (index / width).abs_diff(home / width) + (index % width).abs_diff(home % width);
        }
    }
    sum
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_tiles(case, fewest_slides));
