//! How a shuffle draws its numbers, found by running it on chosen flips.
//!
//! There are too many ways for the coin to fall to try them all on more than a few items. But one
//! draw has few, and so has the number of flips.

use std::iter;

use fastrand::Rng;

use crate::{Landing, Odds};

/// The most items that are to be shuffled.
pub const LONGEST_SLICE: usize = 5000;
/// The most flips of a draw whose every way is tried.
const MAX_DRAW: usize = 8;
/// The most items for which that is done.
const MAX_ITEMS: usize = 20;
/// How often a guess about some flips must come true, with other flips round them each time: to be
/// followed up, and to be held against the shuffle.
const TRIES: [u64; 2] = [6, 64];
/// In the first two tries they are followed by this many tails, and as many heads.
const STREAK: usize = 64;

/// Shuffles so many items with a coin that shows these flips, and then goes by this seed. Gives the
/// order and how many flips it took, unless the shuffle panics.
pub type Shuffle<'a> = dyn FnMut(usize, &[usize], u64) -> Option<(Vec<usize>, usize)> + 'a;

/// For each of the `flips` that a shuffle always takes, whether turning it over changes the order.
pub fn telling_flips(shuffle: &mut Shuffle, items: usize, flips: usize) -> Vec<bool> {
    let mut telling = vec![true; flips];
    for seed in 0..3 {
        let mut faces = random_flips(seed, flips);
        let order = shuffle(items, &faces, seed);
        for (at, is_telling) in telling.iter_mut().enumerate() {
            faces[at] ^= 1;
            *is_telling = *is_telling && shuffle(items, &faces, seed) != order;
            faces[at] ^= 1;
        }
    }
    telling
}

/// How many flips each of the last few items adds to a shuffle of the longest slice, if each adds
/// as many.
pub fn flips_per_item(shuffle: &mut Shuffle) -> Option<usize> {
    let mut flips = |fewer| Some(shuffle(LONGEST_SLICE - fewer, &[], 0)?.1);
    let (all, one_fewer, two_fewer) = (flips(0)?, flips(1)?, flips(2)?);
    all.checked_sub(one_fewer).filter(|&added| added > 0 && two_fewer + added == one_fewer)
}

/// A result that the draw among all the `items` favours, with its exact odds. It is found if that
/// draw takes a few flips, and begins afresh whenever they will not do.
pub fn favourite(shuffle: &mut Shuffle, items: usize) -> Option<Landing> {
    let [few, many] = TRIES;
    // It comes first, or else after a whole shuffle of one item fewer.
    [0, items - 1].into_iter().filter(|_| items <= MAX_ITEMS).find_map(|before| {
        let mut draw = Draw::new(shuffle, items, before, few)?;
        let (flips, likeliest) =
            (1..=MAX_DRAW).find_map(|flips| Some((flips, draw.likeliest(flips)?)))?;
        let is_favoured = |landing: &Landing| landing.chance > Odds::CERTAIN / items as u64;
        is_favoured(&likeliest).then_some(())?;
        Draw::new(shuffle, items, before, many)?.likeliest(flips).filter(is_favoured)
    })
}

/// How many numbers the draw among all the `items` keeps, if it takes the remainder of a number
/// of many flips, and begins afresh after the highest or the lowest.
pub fn numbers_kept(shuffle: &mut Shuffle, items: usize) -> Option<u64> {
    // A limit that is off by one can be right for a divisor of 255, 65,535 and so on.
    [0, items - 1].into_iter().filter(|_| [7, 13].contains(&items)).find_map(|before| {
        let mut draw = Draw::new(shuffle, items, before, TRIES[0])?;
        let flips = (1..64)
            .find(|&flips| [0, 1].iter().any(|&face| draw.is_in_vain(&vec![face; flips])))?;
        let mut orders = [true, false].into_iter().filter(|_| flips > MAX_DRAW);
        orders.find_map(|is_highest_first| draw.numbers_kept(flips, is_highest_first))
    })
}

/// A result of the draw among three items whose exact odds are a billionth or more off a third. It is
/// found if that draw scales a long fraction, which a narrow float then rounds.
pub fn rounded(shuffle: &mut Shuffle, items: usize) -> Option<Landing> {
    (items == 3).then_some(())?;
    let flips = shuffle(3, &[], 0)?.1.checked_sub(shuffle(2, &[], 0)?.1)?;
    let third = Odds::CERTAIN / 3;
    [0, 2].into_iter().filter(|_| (33..128).contains(&flips)).find_map(|before| {
        let mut draw = Draw::new(shuffle, items, before, TRIES[0])?;
        let mut ways = (0..4).flat_map(|end| [(end, true), (end, false)]);
        let least =
            ways.find_map(|(end, is_highest_first)| draw.least(flips, is_highest_first, end));
        least.filter(|landing| landing.chance.abs_diff(third) > third / Odds::BILLION)
    })
}

/// The flips that spell `number`.
fn spelled(number: u128, flips: usize, is_highest_first: bool) -> Vec<usize> {
    let bits = (0..flips).map(|at| if is_highest_first { flips - 1 - at } else { at });
    bits.map(|bit| (number >> bit & 1) as usize).collect()
}

fn random_flips(seed: u64, count: usize) -> Vec<usize> {
    let mut rng = Rng::with_seed(seed);
    iter::repeat_with(|| usize::from(rng.bool())).take(count).collect()
}

/// A place in the run of flips at which a draw may begin.
struct Draw<'a, 'b> {
    shuffle: &'a mut Shuffle<'b>,
    items: usize,
    /// For each try, the flips before that place.
    leads: Vec<Vec<usize>>,
    /// For each try, the order that comes if nothing is put in there. Empty if one of them panics.
    undisturbed: Vec<Vec<usize>>,
}

impl<'a, 'b> Draw<'a, 'b> {
    /// The place where a shuffle of `before` items would end.
    fn new(shuffle: &'a mut Shuffle<'b>, items: usize, before: usize, tries: u64) -> Option<Self> {
        let lead = |seed| {
            let mut faces = random_flips(seed, 1000);
            faces.truncate(if before == 0 { 0 } else { shuffle(before, &faces, seed)?.1 });
            Some(faces)
        };
        let leads = (0..tries).map(lead).collect::<Option<_>>()?;
        let mut draw = Self { shuffle, items, leads, undisturbed: Vec::new() };
        draw.undisturbed = draw.orders(&[]).unwrap_or_default();
        Some(draw)
    }

    /// The order that each try gives with `faces` put in.
    fn orders(&mut self, faces: &[usize]) -> Option<Vec<Vec<usize>>> {
        // Flips that only seem to settle a draw are shown up by the least or the most that can follow.
        let streaks = [&[0; STREAK][..], &[1; STREAK]].into_iter().chain(iter::repeat(&[][..]));
        let tries = self.leads.iter().zip(streaks).zip(1000..);
        tries
            .map(|((lead, streak), seed)| {
                Some((self.shuffle)(self.items, &[lead, faces, streak].concat(), seed)?.0)
            })
            .collect()
    }

    /// Whether the draw begins again after these `faces`.
    fn is_in_vain(&mut self, faces: &[usize]) -> bool {
        self.orders(faces).is_some_and(|orders| orders == self.undisturbed)
    }

    /// How many numbers of so many `flips` settle the draw, if each does so by its remainder.
    fn numbers_kept(&mut self, flips: usize, is_highest_first: bool) -> Option<u64> {
        let faces = |number: u64| spelled(number.into(), flips, is_highest_first);
        let items = self.items as u64;
        let first = (0..2 * items).find(|&number| !self.is_in_vain(&faces(number)))?;
        let (mut last, mut end) = (first, 1 << flips);
        while last + 1 < end {
            let middle = last.midpoint(end);
            *if self.is_in_vain(&faces(middle)) { &mut end } else { &mut last } = middle;
        }
        let mut rng = Rng::with_seed(0);
        let goes_by_remainder = (0..40).all(|_| {
            let number = rng.u64(first..end);
            let [own, least] =
                [number, first + (number - first) % items].map(|it| self.orders(&faces(it)));
            own == least && own != self.orders(&faces(number + 1))
        });
        (goes_by_remainder && end - first > 8 * items).then_some(end - first)
    }

    /// What the least numbers of so many `flips` give for one of the [`ends`], if every number
    /// settles that end, and no greater one gives the same.
    fn least(&mut self, flips: usize, is_highest_first: bool, end: usize) -> Option<Landing> {
        // The outer `None` is a panic, and the inner one a draw that is not settled.
        let mut landing = |number: u128| {
            let mut orders = self.orders(&spelled(number, flips, is_highest_first))?;
            // After a streak of heads the next draw is rounded up to one, and may disturb this one.
            orders.remove(1);
            let first = ends(&orders[0])[end];
            Some(first.filter(|_| orders.iter().all(|order| ends(order)[end] == first)))
        };
        let (least @ (item, place), all) = (landing(0)??, 1 << flips);
        // A fraction that is rounded up to one may well panic.
        landing(all - 1).is_none_or(|last| last.is_some_and(|last| last != least)).then_some(())?;
        let (mut last, mut count) = (0, all);
        while last + 1 < count {
            let middle = u128::midpoint(last, count);
            *if landing(middle)?? == least { &mut last } else { &mut count } = middle;
        }
        let mut rng = Rng::with_seed(0);
        let mut numbers = iter::repeat_with(|| rng.u128(..all)).take(64);
        let is_scaled = numbers.all(|number| {
            landing(number).flatten().is_some_and(|it| (it == least) == (number < count))
        });
        let chance = (count as f64 / all as f64 * Odds::CERTAIN as f64) as u64;
        is_scaled.then_some(Landing { item, place, chance })
    }

    /// If every way for so many `flips` to fall either settles the draw or begins it again, the
    /// result that the most of them give.
    fn likeliest(&mut self, flips: usize) -> Option<Landing> {
        let mut tallies = vec![Vec::new(); 4];
        let mut settling = 0;
        for way in 0..1_usize << flips {
            let orders = self.orders(&Vec::from_iter((0..flips).map(|bit| way >> bit & 1)))?;
            if orders == self.undisturbed {
                continue;
            }
            settling += 1;
            let landings = Vec::from_iter(orders.iter().map(|order| ends(order)));
            for (end, tally) in tallies.iter_mut().enumerate() {
                let landing = landings[0][end];
                let is_settled = landings.iter().all(|other| other[end] == landing);
                tally.extend(landing.filter(|_| is_settled));
            }
            tallies.iter().find(|tally| tally.len() == settling)?;
        }
        let tally = tallies.iter().find(|tally| tally.len() == settling)?;
        let counted =
            tally.iter().map(|it| (tally.iter().filter(|&other| other == it).count(), it));
        let (count, &(item, place)) = counted.max()?;
        Some(Landing { item, place, chance: Odds::CERTAIN / settling as u64 * count as u64 })
    }
}

/// What a draw may settle: the item in the first or the last place, or the place of the first or
/// the last item. Each is an item with its place.
fn ends(order: &[usize]) -> [Option<(usize, usize)>; 4] {
    let last = order.len() - 1;
    let at = |place: usize| Some((order[place], place));
    let of = |item| Some((item, order.iter().position(|&it| it == item)?));
    [at(0), at(last), of(0), of(last)]
}
