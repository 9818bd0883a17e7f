//! The few ways in which lessons differ to someone who is watching.

/// How steps are drawn and told, which follows from what holds the unfinished work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Diagram {
    /// Marked cells, in a container that is not known.
    Plain,
    /// A stack of marked cells.
    Stack,
    /// A queue of marked cells.
    Queue,
    /// One queue for two searches, from the start and from the goal.
    SharedQueue,
    /// A heap of cells.
    Heap(Rank),
    /// The inside of a heap: its array, as a tree.
    Tree,
    /// A stack that is the path.
    Path,
    /// The same, with the way on drawn by lot.
    ShuffledPath,
    /// A count of paths in each cell.
    Counts,
    /// A stack of queens on a chessboard.
    Queens,
    /// A stack that is the tunnel dug so far.
    Tunnel,
    /// Rock that is dug in many places.
    Rock(Digging),
    /// Tiles that flood.
    Tiles,
    /// A maze from which rows, columns and walls are cut.
    Cuts,
    /// A robot, and what it has seen.
    Dark(Guide),
}

/// What a heap is ordered by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rank {
    /// The cost so far.
    Cost,
    /// That plus A\*'s estimate.
    Sum,
    /// The estimate alone.
    Estimate,
}

/// What a generator keeps in order to choose the next door.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Digging {
    /// The rooms on the edge of the cave.
    Edge,
    /// The sets of rooms that are joined.
    Sets,
    /// A walk through the rock.
    Walk,
}

/// What a robot steers by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guide {
    /// The wall on its left.
    Wall,
    /// The distances on its map.
    Map,
}

impl Diagram {
    /// Whether its steps take walls away.
    pub fn is_dug(self) -> bool {
        matches!(self, Self::Tunnel | Self::Rock(_))
    }
}
