//! When a landmark is worth its price.

use crate::Cost;

/// A query that examines only so many corners would gain less from landmarks than it would spend
/// on finding the goal's distances from them.
const FEW_CORNERS: usize = 200;

/// Nor would one whose path is within a sixteenth of the octile distance, which is then about as
/// good an estimate as theirs.
const CLOSE: usize = 16;

/// A landmark takes a search of every corner, and saves only a part of the work to come. So that
/// work must be this many such searches.
const PRICE: usize = 8;

/// Forecasts the work to come from the queries since the last landmark was placed.
#[derive(Debug, Default)]
pub struct Budget {
    /// Queries asked in all, and how many there will have been at the end, if that is known.
    asked: usize,
    expected: usize,
    /// Queries since the last landmark, and the corners that they examined beyond their first few.
    queries: usize,
    effort: usize,
}

impl Budget {
    pub fn expect(&mut self, queries: usize) {
        self.expected = self.asked.saturating_add(queries);
    }

    /// Counts a query that `examined` so many corners, and found a path at this `cost` or none.
    pub fn count_query(&mut self, examined: usize, cost: Option<Cost>, octile: Cost) {
        (self.asked, self.queries) = (self.asked + 1, self.queries + 1);
        if cost.is_none_or(|cost| cost * CLOSE > octile * (CLOSE + 1)) {
            self.effort += examined.saturating_sub(FEW_CORNERS);
        }
    }

    pub fn count_landmark(&mut self) {
        (self.queries, self.effort) = (0, 0);
    }

    /// Whether the queries to come would repay a landmark in a maze of so many `corners`.
    pub fn affords_landmark(&self, corners: usize) -> bool {
        // With nothing better to go on, expect as many again.
        let to_come = self.expected.checked_sub(self.asked).unwrap_or(self.asked);
        let is_fair_sample = self.effort > corners / 4;
        is_fair_sample && (self.effort / self.queries).saturating_mul(to_come) > PRICE * corners
    }
}
