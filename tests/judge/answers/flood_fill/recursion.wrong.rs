fn room_size(grid: &[Vec<u8>], start: (usize, usize)) -> usize {
    fill(&mut grid.to_vec(), start.0, start.1)
}

fn fill(map: &mut [Vec<u8>], y: usize, x: usize) -> usize {
    if map.get(y).and_then(|row| row.get(x)) != Some(&b'.') {
        return 0;
    }
    map[y][x] = b'#';
    let back = fill(map, y.wrapping_sub(1), x) + fill(map, y, x.wrapping_sub(1));
    1 + back + fill(map, y + 1, x) + fill(map, y, x + 1)
}

// The judge calls your code from here.
harness::judge!(|case, _| room_size(&case.rows(), case.raw_start()));
