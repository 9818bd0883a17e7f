use harness::Scout;
use mazebook::{Grid, Point};

fn distance(scout: &mut Scout) -> Option<usize> {
    let (start, goal) = scout.ends()?;
    if start == goal {
        return Some(0);
    }
    let [mut this, mut other] = [start, goal].map(|end| {
        let mut distance = scout.grid_of(None);
        distance[end] = Some(0);
        Side { distance, frontier: vec![end] }
    });
    while !this.frontier.is_empty() {
        for here in std::mem::take(&mut this.frontier) {
            let so_far = this.distance[here]? + 1;
            for next in scout.look(here) {
                if let Some(rest) = other.distance[next] {
                    return Some(so_far + rest);
                }
                if this.distance[next].is_none() {
                    this.distance[next] = Some(so_far);
                    this.frontier.push(next);
                }
            }
        }
        std::mem::swap(&mut this, &mut other);
    }
    None
}

/// The search from one end.
struct Side {
    distance: Grid<Option<usize>>,
    /// The cells of its furthest level.
    frontier: Vec<Point>,
}

// The judge calls your code from here.
harness::judge!(|case, watch| distance(&mut Scout::new(case, watch)));
