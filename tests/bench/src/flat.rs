//! The searches that a careful programmer would write by hand, on one flat array.
//!
//! They keep their memory from one query to the next, as the chapter's searcher does.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazebook::{Maze, Point};

/// A maze with a wall added all round, so that no move needs to look for the edge.
/// A cell is its index.
#[derive(Clone)]
pub struct Padded {
    open: Vec<bool>,
    stride: u32,
}

impl Padded {
    pub fn new(maze: &Maze) -> Self {
        let stride = maze.width() + 2;
        let mut open = vec![false; stride * (maze.height() + 2)];
        for (row, cells) in maze.open().rows().enumerate() {
            open[(row + 1) * stride + 1..][..cells.len()].copy_from_slice(cells);
        }
        Self { open, stride: stride as u32 }
    }

    pub fn index(&self, cell: Point) -> u32 {
        (cell.row as u32 + 1) * self.stride + cell.col as u32 + 1
    }

    pub fn point(&self, index: u32) -> Point {
        Point::new((index / self.stride - 1) as usize, (index % self.stride - 1) as usize)
    }

    pub fn is_open(&self, index: u32) -> bool {
        self.open[index as usize]
    }

    /// The cells to the right, below, to the left and above.
    pub fn around(&self, index: u32) -> [u32; 4] {
        [index + 1, index + self.stride, index - 1, index - self.stride]
    }

    pub fn manhattan(&self, a: u32, b: u32) -> u32 {
        let stride = self.stride;
        (a / stride).abs_diff(b / stride) + (a % stride).abs_diff(b % stride)
    }
}

/// Breadth-first search, with an array for the queue.
pub struct Bfs {
    grid: Padded,
    available: Vec<bool>,
    predecessor: Vec<u32>,
    queue: Vec<u32>,
}

impl Bfs {
    pub fn new(grid: Padded) -> Self {
        let zeros = vec![0; grid.open.len()];
        Self { available: grid.open.clone(), predecessor: zeros.clone(), queue: zeros, grid }
    }

    pub fn find(&mut self, start: u32, goal: u32) -> Option<Vec<u32>> {
        let (available, queue) = (&mut self.available[..], &mut self.queue[..]);
        let predecessor = &mut self.predecessor[..];
        available.copy_from_slice(&self.grid.open);
        available[start as usize] = false;
        queue[0] = start;
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let here = queue[head];
            head += 1;
            if here == goal {
                return Some(retrace(predecessor, start, goal));
            }
            for next in self.grid.around(here) {
                if available[next as usize] {
                    available[next as usize] = false;
                    predecessor[next as usize] = here;
                    queue[tail] = next;
                    tail += 1;
                }
            }
        }
        None
    }
}

/// A\* with a binary heap and Manhattan distance. A tie goes to the cell nearer the goal.
pub struct Astar {
    grid: Padded,
    cost: Vec<u32>,
    predecessor: Vec<u32>,
    /// The cells whose cost is set, so that a short search is quick to clear up after.
    reached: Vec<u32>,
    /// Priority, estimate and cell, in one number that is quick to compare.
    heap: BinaryHeap<Reverse<u128>>,
}

impl Astar {
    pub fn new(grid: Padded) -> Self {
        // No route to a wall is cheaper than nothing, so one test rules out walls too.
        let cost = grid.open.iter().map(|&open| if open { u32::MAX } else { 0 }).collect();
        let predecessor = vec![0; grid.open.len()];
        Self { grid, cost, predecessor, reached: Vec::new(), heap: BinaryHeap::new() }
    }

    pub fn find(&mut self, start: u32, goal: u32) -> Option<Vec<u32>> {
        self.reached.drain(..).for_each(|cell| self.cost[cell as usize] = u32::MAX);
        self.heap.clear();
        self.relax(start, start, 0, goal);
        while let Some(Reverse(entry)) = self.heap.pop() {
            let (here, cost) = (entry as u32, (entry >> 64) as u32 - (entry >> 32) as u32);
            if here == goal {
                return Some(retrace(&self.predecessor, start, goal));
            }
            if cost == self.cost[here as usize] {
                for next in self.grid.around(here) {
                    self.relax(next, here, cost + 1, goal);
                }
            }
        }
        None
    }

    #[inline]
    fn relax(&mut self, cell: u32, from: u32, cost: u32, goal: u32) {
        if cost < self.cost[cell as usize] {
            self.cost[cell as usize] = cost;
            self.predecessor[cell as usize] = from;
            self.reached.push(cell);
            let estimate = self.grid.manhattan(cell, goal);
            let [priority, estimate, cell] = [cost + estimate, estimate, cell].map(u128::from);
            self.heap.push(Reverse(priority << 64 | estimate << 32 | cell));
        }
    }
}

fn retrace(predecessor: &[u32], start: u32, goal: u32) -> Vec<u32> {
    let before = |&cell: &u32| (cell != start).then(|| predecessor[cell as usize]);
    let mut path: Vec<u32> = std::iter::successors(Some(goal), before).collect();
    path.reverse();
    path
}
