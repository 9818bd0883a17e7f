//! What the search remembers. It has the verbs of Dijkstra's, but notes only the jump points.

use crate::{Cost, Direction, Grid, Maze, Path, Point, Step, Watch};

#[derive(Debug, Clone, Copy)]
struct Route {
    cost: Cost,
    /// Where its last jump began.
    from: Option<Point>,
}

/// The cheapest route to each jump point that the search knows so far.
pub struct Routes<W> {
    goal: Point,
    /// Each cell's place in `routes`. Memory that starts as zeros is free until it is touched.
    place: Grid<u32>,
    /// The first stands for every cell that nothing has reached.
    routes: Vec<Route>,
    pub watch: W,
}

impl<W: Watch> Routes<W> {
    /// Only the route to the start, or `None` if that is a wall.
    #[track_caller]
    pub fn start(maze: &Maze, mut watch: W) -> Option<Self> {
        let (cell, mut place) = (maze.open_start()?, maze.grid_of(0));
        place[cell] = 1;
        let routes = [Cost::INFINITE, Cost::ZERO].map(|cost| Route { cost, from: None }).into();
        watch.see(Step::Start { cell });
        Some(Self { goal: maze.goal(), place, routes, watch })
    }

    fn to(&self, cell: Point) -> Route {
        self.routes[self.place[cell] as usize]
    }

    pub fn cost(&self, cell: Point) -> Cost {
        self.to(cell).cost
    }

    /// The direction in which the route to `cell` arrives there.
    pub fn heading(&self, cell: Point) -> Option<Direction> {
        self.to(cell).from?.direction_to(cell)
    }

    #[track_caller]
    pub fn is_stale(&mut self, cell: Point, cost: Cost) -> bool {
        let is_stale = self.cost(cell) < cost;
        if is_stale {
            self.watch.see(Step::Skip { cell });
        }
        is_stale
    }

    #[track_caller]
    pub fn is_goal(&mut self, cell: Point) -> bool {
        self.watch.see(Step::Examine { cell });
        cell == self.goal
    }

    #[track_caller]
    pub fn relax(&mut self, cell: Point, from: Point, cost: Cost) {
        let route = Route { cost, from: Some(from) };
        match self.place[cell] {
            0 => {
                self.place[cell] = self.routes.len() as u32;
                self.routes.push(route);
            }
            place => self.routes[place as usize] = route,
        }
        self.watch.see(Step::Relax { cell, from, cost });
    }

    /// The path from the start to `end`, with the cells between its jump points filled in.
    #[track_caller]
    pub fn path_to(&mut self, end: Point) -> Path {
        let (mut path, mut cell) = (vec![end], end);
        while let Some(from) = self.to(cell).from {
            self.watch.see(Step::Retrace { cell, from });
            while let Some(back) = cell.direction_to(from) {
                cell = cell.step(back);
                path.push(cell);
            }
        }
        self.watch.see(Step::Found { cell: end });
        path.reverse();
        path
    }
}
