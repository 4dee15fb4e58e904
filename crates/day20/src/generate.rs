//! Maps like the real ones: one corridor through nearly all cells with two odd coordinates.
//!
//! Those cells are the *stops* of a maze. The longest branch of a random depth-first search gives
//! the corridor its long runs. Detours then fill the space that it left.

use aoc_grid::{Grid, Heading, Point, Size};
use fastrand::Rng;
use itertools::Itertools;

/// The search prefers the hop that leads closest to where it was this many stops ago. That makes
/// the corridor curl back on itself.
const CURL_BACK_STOPS: usize = 20;
/// A random number below this is added to each hop's distance, so that the closest may lose.
const JITTER: u32 = 5;

/// The width and height of a real map.
pub const SIDE: usize = 141;

/// The side of the smallest map that [`generate`] makes.
pub const MIN_SIDE: usize = 5;

/// A map of `side` by `side` cells, or of [`MIN_SIDE`] if that is more. The same arguments give the
/// same map.
pub fn generate(side: usize, seed: u64) -> String {
    let side = side.max(MIN_SIDE);
    let stops = Size::square((side - 1) / 2);
    let mut rng = Rng::with_seed(seed);
    let path = with_detours(stops, longest_branch(stops, &mut rng), &mut rng);

    let mut map = Grid::new(Size::square(side), b'#');
    let between = |a: Point, b: Point| Point::new(a.x + b.x + 1, a.y + b.y + 1);
    for (&a, &b) in path.iter().tuple_windows() {
        map[between(a, a)] = b'.';
        map[between(a, b)] = b'.';
    }
    for (stop, symbol) in [(path[0], b'S'), (path[path.len() - 1], b'E')] {
        map[between(stop, stop)] = symbol;
    }
    map.to_string()
}

fn longest_branch(stops: Size, rng: &mut Rng) -> Vec<Point> {
    let [x, y] = [(); 2].map(|()| rng.u32(..stops.width as u32) as usize);
    let mut seen = Grid::new(stops, false);
    let mut branch = vec![Point::new(x, y)];
    // The longest branch so far and the present one agree on their first `shared` stops.
    let mut longest = Vec::new();
    let mut shared = 0;
    while let Some(&stop) = branch.last() {
        seen[stop] = true;
        if branch.len() > longest.len() {
            longest.splice(shared.., branch[shared..].iter().copied());
            shared = branch.len();
        }
        let recent = branch[branch.len().saturating_sub(CURL_BACK_STOPS)];
        let hops = stops.neighbours(stop);
        let cost = |next: &Point| next.manhattan(recent) + rng.u32(..JITTER) as usize;
        if let Some(next) = hops.filter(|&next| !seen[next]).min_by_key(cost) {
            branch.push(next);
        } else {
            branch.pop();
            shared = shared.min(branch.len());
        }
    }
    longest
}

/// Bends each step out through two free stops beside it, for as long as there are any.
fn with_detours(stops: Size, mut ahead: Vec<Point>, rng: &mut Rng) -> Vec<Point> {
    let mut taken = Grid::new(stops, false);
    for &stop in &ahead {
        taken[stop] = true;
    }
    let mut path = Vec::new();
    while let Some(stop) = ahead.pop() {
        let detours = Heading::ALL.into_iter().filter_map(|side| {
            let detour = [stops.step(*ahead.last()?, side)?, stops.step(stop, side)?];
            detour.iter().all(|&stop| !taken[stop]).then_some(detour)
        });
        if let Some([back, out]) = detours.max_by_key(|_| rng.u32(..)) {
            (taken[out], taken[back]) = (true, true);
            ahead.extend([back, out, stop]);
        } else {
            path.push(stop);
        }
    }
    path
}
