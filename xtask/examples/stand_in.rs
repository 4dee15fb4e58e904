//! A user's own day 6 solver, for trying `check`. Its first argument picks a fault, and its second
//! names a file to read in place of standard input.

use std::collections::HashSet;
use std::time::Duration;
use std::{env, fs, io, process, thread};

type Cell = (isize, isize);

fn main() -> io::Result<()> {
    let fault = env::args().nth(1).unwrap_or_default();
    let text =
        env::args().nth(2).map_or_else(|| io::read_to_string(io::stdin()), fs::read_to_string)?;
    let side = text.lines().count() as isize;
    let cells = |symbol| {
        text.match_indices(symbol).map(|(i, _)| (i as isize % (side + 1), i as isize / (side + 1)))
    };
    let (rocks, start) =
        (cells('#').collect::<HashSet<_>>(), cells('^').next().unwrap_or_default());

    let side = if fault.contains("real-size") { 130 } else { side };
    let max_steps = match &*fault {
        "step-cap" => 12,
        "area-cap" => (side * side / 2) as usize,
        _ => usize::MAX,
    };
    let walk = |added: Option<Cell>| {
        let (mut at, mut way, mut seen) = (start, (0, -1), HashSet::new());
        while (0..side).contains(&at.0) && (0..side).contains(&at.1) {
            if !seen.insert((at, way)) || (added.is_some() && seen.len() > max_steps) {
                return None;
            }
            let ahead = (at.0 + way.0, at.1 + way.1);
            let is_blocked = rocks.contains(&ahead) || added == Some(ahead);
            way = if is_blocked { (-way.1, way.0) } else { way };
            if !is_blocked || (fault.contains("turn-and-step") && added.is_some()) {
                at = (at.0 + way.0, at.1 + way.1);
            }
        }
        Some(seen.into_iter().map(|(at, _)| at).collect::<HashSet<_>>())
    };
    let visited = walk(None).unwrap_or_default();
    let loops = || visited.iter().filter(|&&at| at != start && walk(Some(at)).is_none()).count();

    match &*fault {
        "constant" => println!("41 6"),
        "no-number" => println!("\x1b[2Jhello"),
        "flood" => loop {
            println!("{text}");
        },
        "hang" => {
            fs::write(
                "pid",
                process::Command::new(env::current_exe()?)
                    .args(["sleep", "map"])
                    .spawn()?
                    .id()
                    .to_string(),
            )?;
            thread::sleep(Duration::from_secs(60));
        }
        "sleep" => thread::sleep(Duration::from_secs(60)),
        "slow" if side > 10 => thread::sleep(Duration::from_secs(60)),
        "crash" if rocks.len() > 2 => return Err(io::Error::other("too many rocks")),
        "real-size" | "part-1" => println!("Part 1: {}", visited.len()),
        _ => println!("Part 1: {}\nPart 2: {} (3 ms)", visited.len(), loops()),
    }
    Ok(())
}
