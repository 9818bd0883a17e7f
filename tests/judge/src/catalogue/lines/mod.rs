//! The tasks whose cases are lines of text and no maze: what they are given, and how to show it.

pub mod solutions;

use std::f64::consts::TAU;
use std::iter;

use harness::Case;
use harness::lines::{self, Call};
use mazebook::graph::{Graph, Node};
use mazebook::words::Text;
use mazebook::{Point, say};

use super::variants::heap::Repairs;

/// The most vertices of a picture, and the most items of a list in a report.
const SHOWN: usize = 12;

/// What the lines of a case hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Edges that go both ways.
    Friends,
    /// Edges that go one way.
    Needs,
    /// A word each.
    Words,
    /// The sizes of two jugs, and the amount wanted.
    Jugs,
    /// A row of tiles each.
    Tiles,
    /// A push or a removal each.
    Calls,
    /// Edges that go both ways, each with its price.
    Doors,
}

impl Format {
    /// What the learner's function is called with, a line for each argument.
    pub fn arguments(self, case: &Case) -> Vec<String> {
        let edges = || lines::with_edges(case, |count, edges| (count, format!("{edges:?}")));
        let named = |names: [&str; 2], (first, second): (usize, String)| {
            vec![format!("{} = {first}", names[0]), format!("{} = {second}", names[1])]
        };
        match self {
            Self::Friends => named(["people", "friends"], edges()),
            Self::Needs => named(["courses", "needs"], edges()),
            Self::Words => vec![format!("words = {:?}", lines::words(case))],
            Self::Jugs => lines::with_jugs(case, |sizes, wanted| {
                vec![format!("sizes = {sizes:?}"), format!("wanted = {wanted}")]
            }),
            Self::Tiles => {
                let (tiles, width) = lines::tiles(case);
                vec![format!("tiles = {tiles:?}"), format!("width = {width}")]
            }
            Self::Calls => {
                let call = |call| match call {
                    Call::Push(item) => format!("push {item}"),
                    Call::Remove(index) => format!("remove {index}"),
                };
                vec![Vec::from_iter(lines::calls(case).into_iter().flatten().map(call)).join(", ")]
            }
            Self::Doors => {
                let doors = lines::with_doors(case, |rooms, doors| (rooms, format!("{doors:?}")));
                named(["rooms", "doors"], doors)
            }
        }
    }

    /// What lies behind the right answer, if there is anything to show.
    pub fn reason(self, case: &Case) -> Option<Text> {
        Some(match self {
            Self::Friends => {
                let groups = lines::with_edges(case, solutions::groups);
                let groups = groups.iter().map(|group| format!("{{{}}}", joined(group, ", ")));
                say!("reason.groups", groups = joined(groups, " "))
            }
            Self::Needs => match lines::with_edges(case, solutions::longest_chain) {
                Ok(chain) => say!("reason.chain", chain = joined(chain, " → ")),
                Err(cycle) => say!("reason.cycle", cycle = joined(cycle, " → ")),
            },
            Self::Words => {
                let words = lines::words(case);
                let ladder = solutions::ladder(&words)?.into_iter().map(|index| words[index]);
                say!("reason.ladder", ladder = joined(ladder, " → "))
            }
            Self::Jugs => {
                let states = lines::with_jugs(case, solutions::pours)?;
                say!(
                    "reason.pours",
                    states = joined(states.iter().map(|it| format!("{it:?}")), " → ")
                )
            }
            Self::Tiles => {
                let slides = solutions::slides(case).filter(|slides| !slides.is_empty())?;
                say!("reason.slides", tiles = Text::join(slides, " "))
            }
            Self::Calls => say!("reason.before", items = joined(before_the_last_call(case)?, ", ")),
            Self::Doors => match lines::with_doors(case, solutions::cheapest_doors) {
                Ok(doors) => {
                    let doors = doors.iter().map(|door| format!("{door:?}"));
                    say!("reason.doors", doors = joined(doors, ", "))
                }
                Err(room) => say!("reason.cut-off", room),
            },
        })
    }

    /// What the [`picture`](Self::picture) shows.
    pub fn title(self, case: &Case) -> Text {
        match self {
            Self::Calls => say!("live.heap-before"),
            Self::Doors if lines::with_doors(case, solutions::cheapest_doors).is_ok() => {
                say!("live.cheapest-doors")
            }
            _ => say!("live.graph"),
        }
    }

    /// The case as a graph, or one vertex that says "…" if it cannot be drawn.
    pub fn picture(self, case: &Case) -> Graph {
        let dots = || ring(vec!["…".to_owned()], |_, _| false);
        self.graph(case).or_else(dots).expect("one vertex can be drawn")
    }

    fn graph(self, case: &Case) -> Option<Graph> {
        match self {
            Self::Friends | Self::Needs => {
                let (count, edges) =
                    lines::with_edges(case, |count, edges| (count, edges.to_vec()));
                let is_mutual = self == Self::Friends;
                let is_edge =
                    |a, b| edges.contains(&(a, b)) || is_mutual && edges.contains(&(b, a));
                ring((0..count).map(|vertex| vertex.to_string()).collect(), is_edge)
            }
            Self::Words => {
                let words = lines::words(case);
                let is_short = words[0].len() <= 5;
                let name = |at: usize| if is_short { words[at].to_owned() } else { at.to_string() };
                let is_rung = |a: usize, b: usize| solutions::is_rung(words[a], words[b]);
                ring((0..words.len()).map(name).collect(), is_rung)
            }
            Self::Jugs => {
                let states = lines::with_jugs(case, solutions::pours)?;
                ring(states.iter().map(|[a, b]| format!("{a},{b}")).collect(), |a, b| a + 1 == b)
            }
            Self::Tiles => {
                let (tiles, width) = lines::tiles(case);
                let rows = Vec::from_iter(tiles.chunks(width).map(|row| joined(row, " ")));
                Graph::on_open_ground(
                    vec![Node::new(Point::default(), rows.join("/"))],
                    vec![vec![]],
                )
            }
            Self::Calls => {
                let heap = before_the_last_call(case)?;
                Graph::of_heap(Some(heap.len()).filter(|&slots| slots < 16)?, &heap)
            }
            Self::Doors => {
                // An edge has no room for a price, so it is more use to draw the doors that are dug.
                let (rooms, doors) = lines::with_doors(case, |rooms, doors| {
                    (
                        rooms,
                        solutions::cheapest_doors(rooms, doors).unwrap_or_else(|_| doors.to_vec()),
                    )
                });
                let is_edge =
                    |a, b| doors.iter().any(|it| [(a, b), (b, a)].contains(&(it.0, it.1)));
                ring((0..rooms).map(|room| room.to_string()).collect(), is_edge)
            }
        }
    }
}

/// The heap that the last call is made on. In a case that has been shrunk, that call goes wrong.
fn before_the_last_call(case: &Case) -> Option<Vec<usize>> {
    Some(Repairs::SOUND.after(lines::calls(case)?.split_last()?.1))
}

/// Vertices with these `names`, clockwise from the top.
fn ring(names: Vec<String>, is_edge: impl Fn(usize, usize) -> bool) -> Option<Graph> {
    let count = Some(names.len()).filter(|&count| count <= SHOWN)?;
    let radius = count.div_ceil(4) as f64;
    let node = |(at, name)| {
        let (sine, cosine) = (TAU * at as f64 / count as f64).sin_cos();
        let [row, col] = [-cosine, sine].map(|part| (radius + (radius * part).round()) as usize);
        Node::new(Point::new(row, col), name)
    };
    let neighbors = (0..count).map(|from| (0..count).filter(|&to| is_edge(from, to)).collect());
    Graph::on_open_ground(iter::zip(0.., names).map(node).collect(), neighbors.collect())
}

/// The first few `items` and the last.
fn joined(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    if items.len() > SHOWN {
        items.splice(SHOWN - 2..items.len() - 1, ["…".to_owned()]);
    }
    items.join(between)
}
