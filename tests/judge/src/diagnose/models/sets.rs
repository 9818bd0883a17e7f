//! Union-find, with a switch for each way of losing sight of the roots.

use harness::lines::Door;

/// How the root of a vertex is looked for.
#[derive(Clone, Copy, PartialEq)]
enum Find {
    Climbs,
    Halves,
    Compresses,
    /// It goes no further than the parent.
    StopsShort,
}

#[derive(Clone, Copy)]
pub struct Sets {
    find: Find,
    /// Whether the first end's set goes under the second's.
    is_first_under: bool,
    /// Whether a merge gives the new parent to the root, and whether that parent is a root.
    links_roots: [bool; 2],
}

/// What came of the merges.
pub struct Merged {
    parents: Vec<usize>,
    /// The price of each edge that was taken.
    prices: Vec<usize>,
}

impl Sets {
    pub const SOUND: Self =
        Self { find: Find::Climbs, is_first_under: true, links_roots: [true; 2] };

    /// Every one that can go wrong.
    pub fn unsound() -> impl Iterator<Item = Self> {
        let raw = [Find::Climbs, Find::Halves, Find::Compresses]
            .into_iter()
            .flat_map(|find| [(find, [false, false]), (find, [false, true])]);
        raw.chain([(Find::StopsShort, [true; 2])]).flat_map(|(find, links_roots)| {
            [true, false].map(|is_first_under| Self { find, is_first_under, links_roots })
        })
    }

    /// Takes each of the `edges` whose ends seem to be in different sets.
    pub fn merged(self, vertices: usize, edges: &[Door]) -> Merged {
        let mut merged = Merged { parents: (0..vertices).collect(), prices: Vec::new() };
        for &(one, other, price) in edges {
            let mut ends = [one, other].map(|end| [end, self.root(&mut merged.parents, end)]);
            if ends[0][1] != ends[1][1] {
                ends.rotate_left(usize::from(!self.is_first_under));
                let [under, over] = [0, 1].map(|at| ends[at][usize::from(self.links_roots[at])]);
                merged.parents[under] = over;
                merged.prices.push(price);
            }
        }
        merged
    }

    fn root(self, parents: &mut [usize], vertex: usize) -> usize {
        let parent = parents[vertex];
        match self.find {
            _ if parent == vertex => vertex,
            Find::StopsShort => parent,
            Find::Climbs => self.root(parents, parent),
            Find::Halves => {
                parents[vertex] = parents[parent];
                self.root(parents, parents[vertex])
            }
            Find::Compresses => {
                parents[vertex] = self.root(parents, parent);
                parents[vertex]
            }
        }
    }
}

impl Merged {
    /// The number of sets, by the vertices that are their own parents.
    pub fn roots(&self) -> usize {
        (0..self.parents.len()).filter(|&vertex| self.parents[vertex] == vertex).count()
    }

    /// The number of sets, by counting down at each merge.
    pub fn unjoined(&self) -> usize {
        self.parents.len().wrapping_sub(self.prices.len())
    }

    /// The total price, if that count ends on 1.
    pub fn price(&self) -> Option<usize> {
        (self.unjoined() == 1).then(|| self.prices.iter().sum())
    }

    /// The total price at the moment when it comes to 1.
    pub fn price_when_enough(&self) -> Option<usize> {
        Some(self.prices.get(..self.parents.len() - 1)?.iter().sum())
    }
}
