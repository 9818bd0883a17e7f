//! Chapter 9, by Kruskal's method: join the rooms through doors taken in random order.
//!
//! ```text
//! dig out every room; each is a set of its own
//! shuffle the doors
//! for each door:
//!     are the rooms on its two sides in one set?    [skip examine]
//!         yes: leave it shut                        [skip]
//!         no: dig it, and merge the two sets        [examine]
//! every room is in one set                          [end]
//! ```

use rand::Rng;

use super::mine::{Mine, rooms_beside};
use crate::chapters::random::shuffle;
use crate::maze::MazeError;
use crate::{Maze, Point, Watch};

/// A perfect maze with many short dead ends.
///
/// ```
/// use mazebook::chapters::{count, making::kruskal, random::seeded};
///
/// let maze = kruskal::generate(9, 15, &mut seeded(1), ())?;
/// assert_eq!(count::shortest_paths(&maze).count(), 1);
/// # Ok::<(), mazebook::maze::MazeError>(())
/// ```
pub fn generate(
    height: usize,
    width: usize,
    rng: &mut impl Rng,
    watch: impl Watch,
) -> Result<Maze, MazeError> {
    let mut mine = Mine::new(height, width, watch)?;
    mine.begin_with(mine.rooms());
    let mut sets = Sets::new(height, width);
    let mut doors = mine.doors();
    shuffle(&mut doors, rng);
    for door in doors {
        let [one, other] = rooms_beside(door);
        if sets.merge(one, other) {
            mine.dig_out(door);
        } else {
            mine.leave_shut(door);
        }
    }
    mine.into_maze()
}

/// Which rooms are joined, kept as a union-find: each set is a tree, and its root is its name.
#[derive(Debug)]
pub struct Sets {
    /// The room above each room in its tree. A root is its own.
    parent: Vec<usize>,
    /// How many rooms a root's tree has.
    size: Vec<usize>,
    /// Rooms are numbered in reading order.
    rooms_in_a_row: usize,
}

impl Sets {
    /// A set for each room of a maze of this size.
    pub fn new(height: usize, width: usize) -> Self {
        let (rows, rooms_in_a_row) = ((height - 1) / 2, (width - 1) / 2);
        let rooms = rows * rooms_in_a_row;
        Self { parent: (0..rooms).collect(), size: vec![1; rooms], rooms_in_a_row }
    }

    /// The name of the set that holds `room`.
    pub fn find(&mut self, room: Point) -> usize {
        let mut number = room.row / 2 * self.rooms_in_a_row + room.col / 2;
        while self.parent[number] != number {
            // Skipping a generation halves the climb for whoever comes next.
            self.parent[number] = self.parent[self.parent[number]];
            number = self.parent[number];
        }
        number
    }

    /// Merges the sets of two rooms, and says whether they were different sets.
    pub fn merge(&mut self, one: Point, other: Point) -> bool {
        let (one, other) = (self.find(one), self.find(other));
        if one == other {
            return false;
        }
        // Hanging the smaller tree under the larger keeps both shallow.
        let (small, large) =
            if self.size[one] < self.size[other] { (one, other) } else { (other, one) };
        self.parent[small] = large;
        self.size[large] += self.size[small];
        true
    }
}
