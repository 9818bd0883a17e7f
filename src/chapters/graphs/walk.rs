//! Chapter 2's thread, for any graph.

use std::vec;

use super::Vertex;
use crate::{Step, Watch};

/// A stack that is the path.
pub struct Walk<V, N, W> {
    /// Each vertex, with the neighbours that it has yet to try: Deng's dial.
    path: Vec<(V, vec::IntoIter<V>)>,
    neighbors: N,
    watch: W,
}

impl<V: Vertex, N: Fn(V) -> Vec<V>, W: Watch> Walk<V, N, W> {
    /// An empty path in the graph that `neighbors` describes.
    pub fn new(neighbors: N, watch: W) -> Self {
        Self { path: Vec::new(), neighbors, watch }
    }

    /// How many vertices are on the path.
    pub fn depth(&self) -> usize {
        self.path.len()
    }

    /// The last of them.
    pub fn last(&self) -> Option<V> {
        self.path.last().map(|&(vertex, _)| vertex)
    }

    /// Whether `vertex` is the last but one, so that going there would undo a move.
    pub fn came_from(&self, vertex: V) -> bool {
        matches!(self.path[..], [.., (before, _), _] if before == vertex)
    }

    /// The next neighbour of the last vertex, until it has tried them all.
    pub fn try_next(&mut self) -> Option<V> {
        self.path.last_mut()?.1.next()
    }

    /// Adds `vertex` to the path.
    #[track_caller]
    pub fn advance(&mut self, vertex: V) {
        self.watch.see(Step::Advance { cell: vertex.id(), from: self.last().map(V::id) });
        self.path.push((vertex, (self.neighbors)(vertex).into_iter()));
    }

    /// Passes over a neighbour.
    #[track_caller]
    pub fn skip(&mut self, vertex: V) {
        self.watch.see(Step::Skip { cell: vertex.id() });
    }

    /// Takes the last vertex off the path.
    #[track_caller]
    pub fn backtrack(&mut self) {
        if let Some((vertex, _)) = self.path.pop() {
            self.watch.see(Step::Backtrack { cell: vertex.id() });
        }
    }

    /// The path, now that the search has found what it was looking for at `vertex`.
    #[track_caller]
    pub fn found(&mut self, vertex: V) -> Vec<V> {
        self.watch.see(Step::Found { cell: vertex.id() });
        self.path.iter().map(|&(vertex, _)| vertex).collect()
    }
}
