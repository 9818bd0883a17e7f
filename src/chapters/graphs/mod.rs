//! Chapter 11: a maze is a graph, so this is chapter 3 with `neighbors` as a parameter.
//!
//! ```text
//! mark the start and enqueue it                     [start]
//! while the queue is not empty:
//!     dequeue a vertex; is it a goal?               [examine]
//!         yes: follow the predecessors back         [found]
//!     for each neighbour:
//!         if it is not marked:
//!             mark it, note predecessor, enqueue    [visit]
//! there is no path                                  [end]
//! ```

pub mod ladder;
pub mod order;
mod walk;

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::iter;

pub use walk::Walk;

use crate::{Point, Step, Watch};

/// Finds a path with the fewest edges from `start` to any goal.
///
/// ```
/// use mazebook::chapters::graphs::shortest_path;
///
/// // From 1 to 10, by doubling or by adding one.
/// let path = shortest_path(1_usize, |n| n == 10, |n| vec![2 * n, n + 1], ());
/// assert_eq!(path, Some(vec![1, 2, 4, 5, 10]));
/// ```
pub fn shortest_path<V: Vertex>(
    start: V,
    is_goal: impl Fn(V) -> bool,
    neighbors: impl Fn(V) -> Vec<V>,
    watch: impl Watch,
) -> Option<Vec<V>> {
    let mut trail = Trail::new(watch);
    let mut queue = VecDeque::from([trail.start(start)]);
    while let Some(here) = queue.pop_front() {
        if is_goal(trail.examine(here)) {
            return Some(trail.path_to(here));
        }
        for next in neighbors(here) {
            if trail.is_available(next) {
                trail.visit(next, here);
                queue.push_back(next);
            }
        }
    }
    None
}

/// Whatever a search can stand on. It must be fit to be a key of a `HashMap`.
pub trait Vertex: Copy + Eq + Hash {
    /// What a [`Step`] calls it. No two vertices of a graph have the same.
    fn id(self) -> Point;
}

/// A cell of a maze.
impl Vertex for Point {
    fn id(self) -> Point {
        self
    }
}

/// An index into adjacency lists.
impl Vertex for usize {
    fn id(self) -> Point {
        Point::new(0, self)
    }
}

/// Chapter 1's trail, with a map where that has grids.
struct Trail<V, W> {
    /// A vertex is marked once it has an entry. The start's is `None`.
    predecessor: HashMap<V, Option<V>>,
    watch: W,
}

impl<V: Vertex, W: Watch> Trail<V, W> {
    fn new(watch: W) -> Self {
        Self { predecessor: HashMap::new(), watch }
    }

    #[track_caller]
    fn start(&mut self, vertex: V) -> V {
        self.predecessor.insert(vertex, None);
        self.watch.see(Step::Start { cell: vertex.id() });
        vertex
    }

    #[track_caller]
    fn examine(&mut self, vertex: V) -> V {
        self.watch.see(Step::Examine { cell: vertex.id() });
        vertex
    }

    fn is_available(&self, vertex: V) -> bool {
        !self.predecessor.contains_key(&vertex)
    }

    #[track_caller]
    fn visit(&mut self, vertex: V, from: V) {
        self.predecessor.insert(vertex, Some(from));
        self.watch.see(Step::Visit { cell: vertex.id(), from: from.id() });
    }

    #[track_caller]
    fn path_to(&mut self, end: V) -> Vec<V> {
        self.watch.see(Step::Found { cell: end.id() });
        let mut path = Vec::from_iter(iter::successors(Some(end), |here| self.predecessor[here]));
        path.reverse();
        path
    }
}
