//! A user's own solver for either day, for trying `check`. Its arguments are words that pick how it
//! reads, prints and goes wrong. It reads standard input, unless one of them is `from=FILE`.

use std::collections::HashSet;
use std::process::Command;
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{env, fs, io, thread};

type Cell = (isize, isize);

fn has(word: &str) -> bool {
    env::args().any(|argument| argument == word)
}

fn value(name: &str) -> Option<String> {
    env::args().find_map(|argument| Some(argument.strip_prefix(name)?.strip_prefix('=')?.into()))
}

fn hang() -> ! {
    thread::sleep(Duration::from_mins(1));
    std::process::exit(0)
}

fn read(path: String) -> io::Result<String> {
    let bytes = fs::read(path)?;
    match (value("utf16").as_deref(), &bytes[..]) {
        (Some("le"), [0xff, 0xfe, text @ ..]) => Ok(String::from_utf16le_lossy(text)),
        (Some("be"), [0xfe, 0xff, text @ ..]) => Ok(String::from_utf16be_lossy(text)),
        (None, text) => io::read_to_string(text),
        _ => Err(io::Error::other("the encoding has changed")),
    }
}

fn main() -> io::Result<()> {
    if has("sleep") {
        hang();
    }
    let path =
        value("from").or_else(|| value("--from")).or(env::args().nth(1).filter(|_| has("first")));
    let text = path.map_or_else(|| io::read_to_string(io::stdin()), read)?;
    // A map may be pasted into source code, with quotes around its rows.
    let rows: Vec<_> = match value("split").as_deref() {
        Some("crlf") => text.split("\r\n").collect(),
        Some("quotes") => text.split('"').skip(1).step_by(2).collect(),
        _ => text.lines().collect(),
    };
    assert!(rows.iter().all(|row| row.len() == rows.len()), "the map is not square");
    misbehave(rows.len())?;
    let cells = |symbols: &str| -> Vec<Cell> {
        let cells =
            rows.iter().zip(0..).flat_map(|(row, y)| row.chars().zip(0..).map(move |at| (at, y)));
        cells.filter(|((cell, _), _)| symbols.contains(*cell)).map(|((_, x), y)| (x, y)).collect()
    };
    let [one, two] = if let [start] = cells("^")[..] {
        let side = if has("real-size") { 130 } else { rows.len() as isize };
        patrol(&cells("#").into_iter().collect(), start, side)
    } else {
        race(cells(".E").into_iter().collect(), cells("S")[0], rows.len())
    };
    let noise = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |now| now.subsec_micros());
    let fields = [
        ("<1>", one.to_string()),
        ("<2>", two.to_string()),
        ("<1-1>", (one - 1).to_string()),
        ("<2+1>", (two + 1).to_string()),
        (
            "<2,>",
            if two < 1000 { two.to_string() } else { format!("{},{:03}", two / 1000, two % 1000) },
        ),
        ("<side>", rows.len().to_string()),
        ("<noise>", noise.to_string()),
        (
            "<cells>",
            cells(".")
                .iter()
                .map(|(x, y)| format!("{x} {y} so far 7"))
                .collect::<Vec<_>>()
                .join("\n"),
        ),
        ("<map>", text.clone()),
        ("<steps>", (0..one).map(|step| format!("step {step}")).collect::<Vec<_>>().join("\n")),
    ];
    let form = env::var("FORM").unwrap_or("Part 1: <1>\nPart 2: <2> (3 ms)".to_owned());
    let output = fields.iter().fold(form, |form, (field, value)| form.replace(field, value));
    match value("to").as_deref() {
        Some("stderr") => eprintln!("{output}"),
        Some(file) => output.lines().try_for_each(|line| fs::write(file, format!("{line}\n")))?,
        None => println!("{output}"),
    }
    assert!(!has("assert") || one == 41, "this is not my answer");
    Ok(())
}

/// Does whatever a program may do besides solving the puzzle.
fn misbehave(side: usize) -> io::Result<()> {
    if let Some(log) = value("log") {
        let lines: Vec<_> = env::vars().map(|(name, value)| format!("{name}={value}")).collect();
        fs::write(log, lines.join("\n") + &fs::read_to_string(".env").unwrap_or_default())?;
    }
    if let Some(file) = value("scribble") {
        fs::write(file, "scribbled")?;
    }
    if has("build") && fs::File::create_new("built").is_ok() {
        thread::sleep(Duration::from_secs(3));
    }
    if let Some(file) = value("pid").filter(|_| side > 10) {
        let mut child = Command::new(env::current_exe()?);
        #[cfg(unix)]
        if has("escape") {
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
        }
        fs::write(file, child.arg("sleep").spawn()?.id().to_string())?;
        hang();
    }
    if value("hang-at").is_some_and(|at| at == side.to_string()) {
        hang();
    }
    while has("flood") {
        println!("{}", "x".repeat(100_000));
    }
    if has("crash") && side > 5 { Err(io::Error::other("index out of range")) } else { Ok(()) }
}

fn patrol(rocks: &HashSet<Cell>, start: Cell, side: isize) -> [usize; 2] {
    let area_cap = has("area-cap").then_some((side * side / 2) as usize);
    let cap = value("cap").and_then(|cap| cap.parse().ok()).or(area_cap).unwrap_or(usize::MAX);
    let [is_blind, keeps_last_heading] = ["turn-and-step", "last-heading"].map(has);
    let walk = |added: Option<Cell>| {
        let mut seen = HashSet::new();
        let mut last_heading = std::collections::HashMap::new();
        let mut at = start;
        let mut way = (0, -1);
        while (0..side).contains(&at.0) && (0..side).contains(&at.1) {
            let is_old = !seen.insert((at, way));
            let is_last = keeps_last_heading && last_heading.insert(at, way) == Some(way);
            if is_last || (is_old && !keeps_last_heading) || (added.is_some() && seen.len() > cap) {
                return None;
            }
            let ahead = (at.0 + way.0, at.1 + way.1);
            let is_blocked = rocks.contains(&ahead) || added == Some(ahead);
            way = if is_blocked { (-way.1, way.0) } else { way };
            if !is_blocked || is_blind {
                at = (at.0 + way.0, at.1 + way.1);
            }
        }
        Some(seen.into_iter().map(|(at, _)| at).collect::<HashSet<_>>())
    };
    let visited = walk(None).unwrap_or_default();
    let loops = visited.iter().filter(|&&at| at != start && walk(Some(at)).is_none()).count();
    // This is a version of `turn-and-step` that differs on one map.
    [visited.len(), loops + usize::from(has("nearly") && side == 17)]
}

fn race(mut track: HashSet<Cell>, start: Cell, side: usize) -> [usize; 2] {
    let mut path = vec![start];
    while let Some(&(x, y)) = path.last()
        && let Some(next) =
            [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].iter().find_map(|at| track.take(at))
    {
        path.push(next);
    }
    let least = if has("lenient") && side < 100 { 1 } else { 100 };
    let least = least + usize::from(has("strict-saving"));
    [2, 20].map(|reach| {
        let cheats_from = |(i, a): (usize, &Cell)| {
            let lengths = path[i..].iter().map(|b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1));
            lengths
                .enumerate()
                .filter(|&(steps, length)| length <= reach && steps >= length + least)
                .count()
        };
        path.iter().enumerate().map(cheats_from).sum()
    })
}
