//! # A fair shuffle
//!
//! *Twenty minutes.* The author of the note wanted a truly random order for each cell's directions.
//!
//! Rearrange `items` so that every order is equally likely. All that you have is a fair coin:
//! `coin.flip()` gives `true` or `false`. Nearly equal will not do, unless the bias is under one part
//! in a billion: the judge works out the odds for short slices, and counts many shuffles of long ones.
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
