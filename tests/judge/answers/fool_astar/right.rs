use mazebook::Maze;

fn trap(height: usize, width: usize) -> Maze {
    let plan = ["###...#", "###.#.#", "###.#.#", "###.#.#", ".S..#.G", ".#####.", "......."];
    let line = |row: usize| format!("{:#<width$}\n", plan.get(row).unwrap_or(&""));
    (0..height).map(line).collect::<String>().parse().unwrap()
}

// The judge calls your code from here.
harness::judge!(|case, _| trap(case.height(), case.width()).to_string());
