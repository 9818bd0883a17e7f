fn fewest_slides(tiles: &mut [u8], width: usize) -> usize {
    let mut board = [[0; 4]; 4];
    let (mut blank, size) = ((0, 0), ((tiles.len() / width) as i32, width as i32));
    for (index, &tile) in tiles.iter().enumerate() {
        board[index / width][index % width] = i32::from(tile);
        if tile == 0 {
            blank = (index as i32 / size.1, index as i32 % size.1);
        }
    }
    let mut bound = 0;
    loop {
        match probe(board, size, blank, (0, 0), 0, bound) {
            Ok(moves) => return moves as usize,
            Err(next) => bound = next,
        }
    }
}

type Pair = (i32, i32);

fn probe(
    board: [[i32; 4]; 4],
    size: Pair,
    at: Pair,
    last: Pair,
    g: i32,
    bound: i32,
) -> Result<i32, i32> {
    let away = |(row, col): Pair| match board[row as usize][col as usize] {
        0 => 0,
        tile => ((tile - 1) / size.1 - row).abs() + ((tile - 1) % size.1 - col).abs(),
    };
    let h: i32 = (0..size.0).flat_map(|row| (0..size.1).map(move |col| (row, col))).map(away).sum();
    if h == 0 || g + h > bound {
        return if g + h > bound { Err(g + h) } else { Ok(g) };
    }
    let mut least = i32::MAX;
    for way in [(-1, 0), (0, -1), (1, 0), (0, 1)] {
        let to = (at.0 + way.0, at.1 + way.1);
        if (0..size.0).contains(&to.0) && (0..size.1).contains(&to.1) && (-way.0, -way.1) != last {
            let mut next = board;
            next[at.0 as usize][at.1 as usize] =
                std::mem::take(&mut next[to.0 as usize][to.1 as usize]);
            match probe(next, size, to, way, g + 1, bound) {
                Ok(moves) => return Ok(moves),
                Err(over) => least = least.min(over),
            }
        }
    }
    Err(least)
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_tiles(case, fewest_slides));
