//! `fetch`, and the download in `run`.

use day06::EXAMPLE;

use crate::server::Server;
use crate::snapshot;
use crate::user::{TOKEN, User, utf16};

const INPUT: &str = "inputs/day06.txt";

/// The token with which `fetch` asks.
fn token_sent(user: &User) -> String {
    user.site.reply(200, EXAMPLE);
    assert_eq!(user.run("fetch 6 --force").status, 0);
    user.site.requests()[0]
        .lines()
        .find_map(|line| line.strip_prefix("cookie: session="))
        .unwrap()
        .to_owned()
}

#[test]
fn downloads_once_and_byte_for_byte() {
    let user = User::logged_in().with("AOC_CONTACT", "me\r\nx: y");
    let input = EXAMPLE.replace('\n', "\r\n");
    user.site.reply(200, &input);
    user.site.reply(200, day20::EXAMPLE);
    snapshot!(user.transcript(&["run 6", "fetch 6 20", "run 6"]));
    assert_eq!((user.read(INPUT), user.files("inputs").len()), (input, 2));

    let [first, second] = &user.site.requests()[..] else { panic!("not two requests") };
    assert!(first.starts_with("GET /2024/day/6/input HTTP/1.1\r\n"));
    assert!(second.starts_with("GET /2024/day/20/input HTTP/1.1\r\n"));
    assert!(first.contains(&format!("cookie: session={TOKEN}\r\n")));
    assert!(first.contains(concat!(
        "user-agent: aoc-2024-xtask/",
        env!("CARGO_PKG_VERSION"),
        " (me\\r\\nx: y)\r\n"
    )));
}

#[test]
fn failed_downloads() {
    let user = User::logged_in();
    let login = "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n";
    for (status, body) in [
        (400, login),
        (500, TOKEN),
        (302, ""),
        (404, "404 Not Found"),
        (503, ""),
        (200, login),
        (200, TOKEN),
        (200, ""),
    ] {
        user.site.reply(status, body);
    }
    // Cut after a whole row, with and without a length to go by.
    user.site
        .reply_raw(format!("HTTP/1.1 200 OK\r\nContent-Length: 110\r\n\r\n{}", &EXAMPLE[..88]));
    user.site.reply_raw(format!("HTTP/1.0 200 OK\r\n\r\n{}", &EXAMPLE[..88]));
    snapshot!(user.transcript(&["run 6"; 10]));
    assert_eq!((user.site.requests().len(), user.files("inputs")), (10, vec![]));
}

#[test]
fn gives_up_on_a_silent_site() {
    snapshot!(User::logged_in().transcript(&["fetch 6"]));
}

#[test]
fn force_keeps_the_old_input_until_the_new_one_is_whole() {
    let user = User::logged_in();
    user.save(INPUT, "^");
    user.site.reply(200, "<html>");
    assert_eq!((user.run("fetch 6 --force").status, user.read(INPUT)), (1, "^".to_owned()));
    user.site.reply_raw(format!("HTTP/1.0 200 OK\r\n\r\n{EXAMPLE}"));
    assert_eq!((user.run("fetch 6 --force").status, user.read(INPUT)), (0, EXAMPLE.to_owned()));
}

#[test]
fn a_bad_stored_input_is_reported_and_left() {
    let user = User::logged_in();
    user.save(INPUT, "404 Not Found");
    snapshot!(user.transcript(&["fetch 6"]));
    assert_eq!((user.read(INPUT), user.site.requests()), ("404 Not Found".to_owned(), vec![]));
}

#[test]
#[cfg(unix)]
fn a_private_input_stays_private() {
    use std::os::unix::fs::PermissionsExt;
    let user = User::logged_in();
    user.save(INPUT, "^");
    std::fs::set_permissions(user.path(INPUT), PermissionsExt::from_mode(0o600)).unwrap();
    token_sent(&user);
    assert_eq!(user.path(INPUT).metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
#[cfg(unix)]
fn a_full_disk_or_a_kill_leaves_no_input() {
    for (survives, status) in [(true, Some(1)), (false, None)] {
        let user = User::logged_in();
        user.site.reply(200, EXAMPLE);
        assert_eq!(user.run_with_full_disk("fetch 6", survives).status.code(), status);
        assert!(!user.path(INPUT).exists());
    }
}

#[test]
fn takes_the_first_token_however_it_was_pasted() {
    let mut user = User::new().with("AOC_SESSION", " ");
    #[cfg(target_os = "linux")]
    {
        user.save(".config/adventofcode.session", "five");
        assert_eq!(token_sent(&user), "five");
    }
    user.save(".adventofcode.session", utf16("four\r\n", u16::to_le_bytes));
    user.save(".config/aocd/token", "\n");
    assert_eq!(token_sent(&user), "four");
    user.save(".config/aocd/token", "session=three\n");
    assert_eq!(token_sent(&user), "three");
    user = user.with("ADVENT_OF_CODE_SESSION", "\"two\"");
    assert_eq!(token_sent(&user), "two");
    user = user.with("AOC_SESSION", " session=one; ");
    assert_eq!(token_sent(&user), "one");
}

#[test]
fn sends_nothing_without_a_sound_token_and_address() {
    let (nobody, garbled) = (User::new(), User::new());
    garbled.save(".adventofcode.session", format!("{TOKEN}\nHost: x"));
    let exposed = User::logged_in().with("AOC_BASE_URL", "ftp://127.0.0.1");
    snapshot!([&nobody, &garbled, &exposed].map(|user| user.transcript(&["fetch 6"])).join("\n"));
    assert!(nobody.site.requests().is_empty() && garbled.site.requests().is_empty());
}

#[test]
fn a_proxy_gets_only_a_tunnel() {
    let proxy = Server::start();
    let user =
        User::logged_in().with("HTTPS_PROXY", &proxy.address).with("HTTP_PROXY", &proxy.address);
    assert_eq!((token_sent(&user), proxy.requests()), (TOKEN.to_owned(), vec![]));

    let address = user.site.address.replace("http", "https");
    proxy.reply(403, "");
    assert_eq!(user.with("AOC_BASE_URL", &address).run("fetch 20").status, 1);
    let request = &proxy.requests()[0];
    assert!(request.starts_with("CONNECT 127.0.0.1:") && !request.contains(TOKEN), "{request}");
}
