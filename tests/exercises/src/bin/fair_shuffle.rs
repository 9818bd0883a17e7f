//! # A fair shuffle
//!
//! *Twenty minutes.* The author of the note wanted a truly random order for each cell's directions.
//!
//! Rearrange `items` so that every order is equally likely. All that you have is a fair coin:
//! `coin.flip()` gives `true` or `false`. Nearly equal will not do, unless each choice is fair to one
//! part in a billion, even in the longest slice. The judge works out your odds, and counts many shuffles.
//! A slice has from 1 to 5,000 items.
//!
//! ```text
//! [0, 1, 2]      becomes each of its 6 orders one time in 6
//! ```
//!
//! Check it with `cargo learn check fair_shuffle`.
//! Stuck? Try `cargo learn hint fair_shuffle`.

use harness::Coin;

fn shuffle(items: &mut [usize], coin: &mut Coin) {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::shuffles(case, shuffle));
