//! The to-do list of one round.

/// The cells from which floods will start, gathered by tile.
#[derive(Debug)]
pub struct Seeds {
    /// Each tile's seeds.
    cells: Vec<u64>,
    /// The first `len` entries are the tiles that have seeds, each once.
    stack: Vec<u32>,
    len: usize,
}

impl Seeds {
    /// No seeds, in a maze of so many `tiles`.
    pub fn new(tiles: usize) -> Self {
        Self { cells: vec![0; tiles], stack: vec![0; tiles], len: 0 }
    }

    /// Whether it was made for so many `tiles`.
    #[inline]
    pub fn is_for(&self, tiles: usize) -> bool {
        self.cells.len() == tiles && self.stack.len() == tiles
    }

    /// Adds `cells`, which may be none, to the seeds of `tile`.
    #[inline]
    pub fn add(&mut self, tile: usize, cells: u64) {
        let (before, after) = (self.cells[tile], self.cells[tile] | cells);
        self.cells[tile] = after;
        // Only zero wraps round, so this is `before == 0 && after != 0` in one comparison.
        let is_new = before.wrapping_sub(1) > after.wrapping_sub(1);
        // To write the entry in any case is quicker than an `if` that cannot be predicted.
        self.stack[self.len] = tile as u32;
        self.len += usize::from(is_new);
    }

    /// Takes the newest tile, and its seeds.
    #[inline]
    pub fn pop(&mut self) -> Option<(usize, u64)> {
        self.len = self.len.checked_sub(1)?;
        let tile = self.stack[self.len] as usize;
        Some((tile, std::mem::take(&mut self.cells[tile])))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn clear(&mut self) {
        while self.pop().is_some() {}
    }
}
