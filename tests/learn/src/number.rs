//! A number on the command line.

use std::fmt::Display;
use std::str::FromStr;

use mazebook::say;

use crate::show::tell;

/// Reads a number from 1 to `most`. clap's own ranges would name the limits in Rust's notation.
pub fn one_to<N>(most: N) -> impl Fn(&str) -> Result<N, String> + Clone
where
    N: Copy + Display + From<u8> + FromStr + Ord,
{
    move |text| {
        let number = text.parse().ok().filter(|number| (N::from(1)..=most).contains(number));
        number.ok_or_else(|| tell(say!("learn.one-to", most)))
    }
}
