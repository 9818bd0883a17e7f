//! A graph that can be drawn: adjacency lists, and a cell for each vertex.
//!
//! In a [`Run`](crate::replay::Run) a step names a vertex by its cell, so the stepper, the tape and
//! the predictions treat it as they treat a cell of a maze.

mod puzzles;
mod text;
mod tree;

use crate::chapters::graphs::shortest_path;
use crate::{Grid, Maze, Point, Watch};

/// A vertex, as it is drawn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Node {
    /// Where it stands.
    pub cell: Point,
    /// What a sentence calls it.
    pub name: String,
    /// What is written on it. A label with slashes is a board, row by row: `1 2/3 0`.
    pub label: String,
    /// Whether a search may end there.
    pub is_goal: bool,
    /// What a search estimates is still to pay from there.
    pub estimate: usize,
}

impl Node {
    /// A vertex that shows its name, and is no goal.
    pub fn new(cell: Point, name: impl ToString) -> Self {
        let name = name.to_string();
        Self { cell, label: name.clone(), name, is_goal: false, estimate: 0 }
    }
}

/// Vertices on a maze, and the edges between them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Graph {
    ground: Maze,
    nodes: Vec<Node>,
    neighbors: Vec<Vec<usize>>,
    /// The vertex in each cell.
    index: Grid<Option<usize>>,
}

impl Graph {
    /// The `nodes` on the `ground`, whose walls are drawn behind them and whose start is theirs.
    /// `None` unless each has a cell of its own and a list of `neighbors` that exist, and no name
    /// or label could be taken for markup.
    pub fn new(ground: Maze, nodes: Vec<Node>, neighbors: Vec<Vec<usize>>) -> Option<Self> {
        let mut index = ground.grid_of(None);
        for (vertex, node) in nodes.iter().enumerate() {
            if index.get(node.cell) != Some(&None) {
                return None;
            }
            index[node.cell] = Some(vertex);
        }
        let is_plain = |text: &str| !text.contains(['<', '&']);
        let fits = neighbors.len() == nodes.len()
            && nodes.iter().all(|node| is_plain(&node.name) && is_plain(&node.label))
            && neighbors.iter().flatten().all(|&next| next < nodes.len());
        fits.then_some(Self { ground, nodes, neighbors, index })
    }

    /// The same on a ground with no walls that is just large enough. The first node is the start.
    pub fn on_open_ground(nodes: Vec<Node>, neighbors: Vec<Vec<usize>>) -> Option<Self> {
        let height = nodes.iter().map(|node| node.cell.row + 1).max()?;
        let width = nodes.iter().map(|node| node.cell.col + 1).max()?;
        let ground = Maze::new(Grid::new(height, width, true), nodes[0].cell, nodes[0].cell);
        Self::new(ground.ok()?, nodes, neighbors)
    }

    /// A vertex for each open cell, and an edge for each move.
    pub fn of_maze(maze: &Maze) -> Self {
        let cells = Vec::from_iter(maze.open().points().filter(|&cell| maze.is_open(cell)));
        let node = |&cell: &Point| Node {
            label: String::new(),
            is_goal: cell == maze.goal(),
            ..Node::new(cell, cell)
        };
        let moves = |&cell| maze.neighbors(cell).flat_map(|it| cells.binary_search(&it)).collect();
        Self::new(maze.clone(), cells.iter().map(node).collect(), cells.iter().map(moves).collect())
            .expect("moves lead to open cells")
    }

    /// The vertices of a shortest path from the start to a goal.
    pub fn search(&self, watch: impl Watch) -> Option<Vec<usize>> {
        let start = self.vertex_at(self.ground.start())?;
        let is_goal = |vertex: usize| self.nodes[vertex].is_goal;
        shortest_path(start, is_goal, |vertex| self.neighbors[vertex].clone(), watch)
    }

    /// What it is drawn on.
    pub fn ground(&self) -> &Maze {
        &self.ground
    }

    /// The vertices, by number.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The adjacency lists.
    pub fn neighbors(&self) -> &[Vec<usize>] {
        &self.neighbors
    }

    /// The number of the vertex in `cell`.
    pub fn vertex_at(&self, cell: Point) -> Option<usize> {
        *self.index.get(cell)?
    }

    /// The vertex in `cell`.
    pub fn node_at(&self, cell: Point) -> Option<&Node> {
        Some(&self.nodes[self.vertex_at(cell)?])
    }

    /// What to call `cell`: by its vertex, if it has one.
    pub fn name(&self, cell: Point) -> String {
        self.node_at(cell).map_or_else(|| cell.to_string(), |node| node.name.clone())
    }
}
