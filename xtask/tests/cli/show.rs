//! `show`.

use crate::snapshot;
use crate::user::User;

#[test]
fn patrols() {
    snapshot!(User::new().transcript(&[
        "show 6 --example",
        "show 6 --example --part 1",
        "show 6 --example --obstruction 7,9",
        "show 6 --example --obstruction 4,3",
        "show 6 --example --obstruction 0,0",
    ]));
}

#[test]
fn races() {
    snapshot!(User::new().transcript(&[
        "show 20 --example",
        "show 20 --example --part 1 --min-saving 1",
        "show 20 --example --cheat 1,3:3,7",
    ]));
}

#[test]
fn explains_cheats() {
    let user = User::new();
    user.save("sealed", "S#E#.\n...##\n");
    let ending = |args: &str| {
        let stdout = user.run(&format!("show 20 {args}")).stdout;
        format!("{args}\n{}", stdout.rsplit("\n\n").next().unwrap())
    };
    let worked = ["7,1:9,1", "9,7:11,7", "8,7:8,9", "7,7:5,7", "1,3:3,7"];
    let mut endings =
        worked.map(|cheat| ending(&format!("--example --min-saving 12 --cheat {cheat}"))).to_vec();
    endings.extend(
        ["7,1:9,1", "1,3:3,7 --max-cheat 5", "9,1:7,1", "0,0:1,1", "1,1:2,2"]
            .map(|cheat| ending(&format!("--example --cheat {cheat}"))),
    );
    endings.push(ending("--input sealed --cheat 2,0:4,0"));
    snapshot!(endings.join("\n"));
}

#[test]
fn colour_follows_the_environment() {
    let coloured = User::new().with("CLICOLOR_FORCE", "1").run("show 20 --example").stdout;
    let plain = User::new()
        .with("CLICOLOR_FORCE", "1")
        .with("NO_COLOR", "1")
        .run("show 20 --example")
        .stdout;
    assert!(coloured.contains("\x1b[48;5;"));
    let stripped = anstream::adapter::strip_str(&coloured).to_string();
    itertools::assert_equal(stripped.lines().map(str::trim_end), plain.lines());
}

#[test]
fn svg() {
    let user = User::new();
    user.run("show 6 --example --out 6.svg");
    user.run("show 20 --example --min-saving 72 --out 20.SVG");
    snapshot!(user.read("6.svg") + &user.read("20.SVG"));
}

#[test]
fn png_has_the_map_and_its_lettering() {
    let user = User::new();
    user.run("show 6 --example --out a.png");
    let file = std::io::Cursor::new(std::fs::read(user.path("a.png")).unwrap());
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    let has = |rows: std::ops::Range<usize>, colour: [u8; 3]| {
        bytes.as_chunks().0[rows.start * width..rows.end * width].contains(&colour)
    };
    assert!(has(0..100, [255, 255, 255]), "no title");
    assert!(has(500..800, [0xe6, 0x9f, 0x00]), "no loop spots");
}

#[test]
fn a_png_of_a_real_map_is_small() {
    let user = User::new();
    for day in [6, 20] {
        user.run(&format!("show {day} --sample --out a.png"));
        let bytes = user.path("a.png").metadata().unwrap().len();
        assert!(bytes < 200_000, "day {day}: {bytes} bytes");
    }
}

#[test]
fn refusals() {
    let user = User::new();
    user.save("large", day20::generate(1001, 1));
    user.save("wide", "^".to_owned() + &".".repeat(1500));
    snapshot!(user.transcript(&[
        "show 6 --example --obstruction 10,0",
        "show 6 --example --obstruction 1;2",
        "show 20 --example --cheat 1,3:1,15",
        "show 20 --example --cheat 1,3",
        "show 6 --example --around 3,10",
        "show 6 --example --out a.gif",
        "show 6 --example --out missing/a.png",
        "show 6 --input wide",
        "show 20 --input large --max-cheat 2000",
    ]));
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_the_old_picture() {
    let user = User::new();
    user.save("out/a.svg", "old");
    assert_eq!(
        user.run_with_full_disk("show 6 --example --out out/a.svg", true).status.code(),
        Some(1)
    );
    assert_eq!(
        (user.files("out"), user.read("out/a.svg")),
        (vec!["out/a.svg".to_owned()], "old".to_owned())
    );
}

#[test]
fn crops_to_a_page() {
    let user = User::new();
    for args in ["6 --around 129,0", "6 --around 60,60 --obstruction 82,60", "20 --around 70,140"] {
        let text = user.run(&format!("show {args} --sample")).stdout;
        let width = text.lines().map(|line| line.chars().count()).max();
        assert!(width == Some(80) && (40..=50).contains(&text.lines().count()), "{text}");
    }
    snapshot!(user.transcript(&["show 20 --sample --around 100,50 --cheat 93,45:105,53"]));
}

#[test]
fn out_destroys_neither_an_input_nor_a_protected_file() {
    let user = User::new();
    for name in ["map.svg", "protected.svg"] {
        user.save(name, day06::EXAMPLE);
    }
    user.protect("protected.svg");
    for (source, out) in [("--input map.svg", "./map.svg"), ("--example", "protected.svg")] {
        assert_eq!(user.run(&format!("show 6 {source} --out {out}")).status, 1);
        assert_eq!(user.read(out), day06::EXAMPLE);
    }
}

#[test]
#[cfg(unix)]
fn out_writes_through_a_link_or_a_pipe() {
    use std::os::unix::fs::{FileTypeExt, symlink};
    let user = User::new();
    user.save("inputs/day20.txt", "mine");
    symlink("inputs/day20.txt", user.path("own.svg")).unwrap();
    symlink("target.svg", user.path("link.svg")).unwrap();
    assert_eq!(user.run("show 6 --example --out own.svg").status, 1);
    assert_eq!(user.run("show 6 --example --out link.svg").status, 0);
    assert!(user.path("link.svg").is_symlink() && user.read("target.svg").starts_with("<svg"));

    let pipe = user.path("pipe.svg");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut show = user.start("show 6 --example --out pipe.svg");
    assert_eq!(user.read("pipe.svg"), user.read("target.svg"));
    assert!(show.wait().unwrap().success() && pipe.metadata().unwrap().file_type().is_fifo());
}
