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
    /// For each try, the order that comes if nothing is put in there.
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
        draw.undisturbed = draw.orders(&[])?;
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
        let faces = |number: u64| {
            let bits = (0..flips).map(|at| if is_highest_first { flips - 1 - at } else { at });
            Vec::from_iter(bits.map(|bit| (number >> bit & 1) as usize))
        };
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
