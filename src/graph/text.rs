//! The book's own graphs, from the files in `book/graphs`.

use std::collections::BTreeSet;

use super::{Graph, Node};
use crate::chapters::graphs::ladder::rungs;
use crate::chapters::states::keys::{self, State};
use crate::{Grid, Maze, Point};

impl Graph {
    /// Reads the names as they are to stand, with `.` for a gap, then an empty line, and then
    /// adjacency lists. The vertices are numbered in the order of those.
    ///
    /// ```
    /// let graph = mazebook::graph::Graph::of_lists(". core\napp .\n\napp: core\ncore:").unwrap();
    /// assert_eq!(graph.neighbors(), [vec![1], vec![]]);
    /// ```
    pub fn of_lists(text: &str) -> Option<Self> {
        let lists = Vec::from_iter(text.lines().filter_map(|line| line.split_once(':')));
        let number = |name| lists.iter().position(|list| list.0 == name);
        let node = |name| Some(Node::new(placed(text).find(|it| it.1 == name)?.0, name));
        let nodes = lists.iter().map(|list| node(list.0)).collect::<Option<_>>()?;
        let neighbors = lists.iter().map(|list| list.1.split_whitespace().map(number).collect());
        Self::on_open_ground(nodes, neighbors.collect::<Option<_>>()?)
    }

    /// Reads words as they are to stand, then an empty line, and then the ladder's two ends.
    /// The start is vertex 0, and the others follow in the order of the alphabet.
    pub fn of_words(text: &str) -> Option<Self> {
        let (start, goal) = text.lines().last()?.split_once(' ')?;
        let mut placed = Vec::from_iter(placed(text));
        placed.sort_by_key(|&(_, word)| (word != start, word));
        let words = Vec::from_iter(placed.iter().map(|&(_, word)| word));
        let node = |&(cell, word)| Node { is_goal: word == goal, ..Node::new(cell, word) };
        let neighbors = (0..words.len()).map(|here| rungs(&words, here));
        Self::on_open_ground(placed.iter().map(node).collect(), neighbors.collect())
    }

    /// Reads a plan with `S`, `G`, keys and doors. Each set of keys that a walker can come to hold
    /// gets a copy of it, below the last.
    pub fn of_keys(text: &str) -> Option<Self> {
        let cells = text.lines().flat_map(str::bytes).collect();
        let plan = Grid::from_cells(text.lines().next()?.len(), cells)?;
        let find = |letter| plan.points().find(|&cell| plan[cell] == letter);
        let (start, goal) = (keys::enter(&plan, find(b'S')?, [false; 3])?, find(b'G')?);

        let (mut layers, mut seen, mut stack) = (BTreeSet::new(), BTreeSet::new(), vec![start]);
        while let Some(here) = stack.pop() {
            layers.insert(here.keys);
            stack.extend(keys::neighbors(&plan, here).into_iter().filter(|&it| seen.insert(it)));
        }
        // Two layers have a row of wall between them.
        let pitch = plan.height() + 1;
        let place = |State { keys, cell }| {
            Point::new(layers.range(..keys).count() * pitch + cell.row, cell.col)
        };
        let everywhere = |&keys| plan.points().map(move |cell| State { keys, cell });
        let all = Vec::from_iter(layers.iter().flat_map(everywhere));
        let mut open = Grid::new(layers.len() * pitch - 1, plan.width(), false);
        all.iter().for_each(|&state| open[place(state)] = plan[state.cell] != b'#');
        let is_possible = |it: &State| keys::enter(&plan, it.cell, it.keys) == Some(*it);
        let states = Vec::from_iter(all.into_iter().filter(is_possible));

        let node = |&state: &State| {
            let held = (b'a'..).zip(state.keys).filter(|key| key.1).map(|key| char::from(key.0));
            let name = held.fold(state.cell.to_string(), |name, key| format!("{name} + {key}"));
            let label = char::from(plan[state.cell]).to_string().replace(['.', 'S', 'G'], "");
            Node { label, is_goal: state.cell == goal, ..Node::new(place(state), name) }
        };
        let moves = |&here| {
            keys::neighbors(&plan, here).iter().flat_map(|it| states.binary_search(it)).collect()
        };
        let ground = Maze::new(open, start.cell, goal).ok()?;
        Self::new(ground, states.iter().map(node).collect(), states.iter().map(moves).collect())
    }
}

/// The names above the first empty line, each with its row and its place in that row.
fn placed(text: &str) -> impl Iterator<Item = (Point, &str)> {
    let rows = text.lines().take_while(|line| !line.is_empty()).enumerate();
    let names = rows.flat_map(|(row, line)| {
        line.split_whitespace().enumerate().map(move |(col, name)| (Point::new(row, col), name))
    });
    names.filter(|&(_, name)| name != ".")
}
