//! `fetch`, and the download in `run`.

use std::io::Read;
use std::net::TcpListener;

use crate::server::Server;
use crate::snapshot;
use crate::user::{TOKEN, User, real_lab, real_track, utf16};

const INPUT: &str = "inputs/day06.txt";

/// The token with which `fetch` asks.
fn token_sent(user: &User) -> String {
    user.site.reply(200, &real_lab());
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
    let input = real_lab().replace('\n', "\r\n");
    user.site.reply(200, &input);
    user.site.reply(200, &real_track());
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
    let cut = &real_lab()[..120 * 131];
    user.site.reply_raw(format!("HTTP/1.1 200 OK\r\nContent-Length: 17030\r\n\r\n{cut}"));
    user.site.reply_raw(format!("HTTP/1.0 200 OK\r\n\r\n{cut}"));
    snapshot!(user.transcript(&["run 6"; 10]));
    assert_eq!((user.site.requests().len(), user.files("inputs")), (10, vec![]));
}

#[test]
fn downloads_a_day_that_has_no_solver_yet() {
    let user = User::logged_in();
    user.site.reply_raw("HTTP/1.0 200 OK\r\n\r\n1 2\n".to_owned());
    user.site.reply(200, "1 2\n\n3\n");
    assert_eq!([0; 3].map(|_| user.run("fetch 25").status), [1, 0, 0]);
    assert_eq!((&*user.read("inputs/day25.txt"), user.site.requests().len()), ("1 2\n\n3\n", 2));
}

#[test]
fn force_keeps_the_old_input_until_the_new_one_is_whole() {
    let user = User::logged_in();
    user.save(INPUT, "^");
    let lab = real_lab();
    for reply in ["<html>", "<", &lab[..120 * 131], day06::EXAMPLE, &format!("Oops\n{lab}")] {
        user.site.reply(200, reply);
        assert_eq!((user.run("fetch 6 --force").status, user.read(INPUT)), (1, "^".to_owned()));
    }
    user.site.reply_raw(format!("HTTP/1.0 200 OK\r\n\r\n{lab}"));
    assert_eq!((user.run("fetch 6 --force").status, user.read(INPUT)), (0, lab));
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
        user.site.reply(200, &real_lab());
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
    user.save(".config/aocd/token", "three my work account\n");
    user.save("old/token", "aocd-dir # expires in May\n");
    user.save("new/token", "# From Firefox\nconfig-dir\n");
    assert_eq!(token_sent(&user), "three");
    user = user.with("AOCD_DIR", "~/old");
    assert_eq!(token_sent(&user), "aocd-dir");
    user = user.with("AOCD_CONFIG_DIR", "new");
    assert_eq!(token_sent(&user), "config-dir");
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

/// The site here hangs up at once, since only the route matters.
#[test]
fn proxy_variables_mean_what_they_mean_to_curl() {
    let cases: [(&[(&str, &str)], usize); 7] = [
        (&[("HTTPS_PROXY", "PROXY"), ("ALL_PROXY", "unreadable://")], 1),
        (&[("all_proxy", "PROXY"), ("NO_PROXY", "a.invalid")], 1),
        (&[("http_proxy", "PROXY")], 0),
        (&[("https_proxy", "PROXY"), ("NO_PROXY", "*")], 0),
        (&[("https_proxy", "PROXY"), ("no_proxy", "a.invalid, 127.0.0.0/8")], 0),
        (&[("https_proxy", "PROXY"), ("no_proxy", "127.0.0.1")], 0),
        (&[("https_proxy", "PROXY"), ("no_proxy", "")], 1),
    ];
    for (variables, tunnels) in cases {
        let proxy = Server::start();
        proxy.reply(403, "");
        let site = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("https://{}", site.local_addr().unwrap());
        std::thread::spawn(move || drop(site.accept()));
        let mut user = User::logged_in().with("AOC_BASE_URL", &address);
        for (name, value) in variables {
            user = user.with(name, &value.replace("PROXY", &proxy.address));
        }
        assert!(user.run("fetch 6").stderr.contains("no reply from the site"), "{variables:?}");
        assert_eq!(proxy.requests().len(), tunnels, "{variables:?}");
    }
}

#[test]
fn a_socks_proxy_is_never_bypassed() {
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let through = |scheme: &str| {
        let user = User::logged_in();
        let address = user.site.address.replace("http", "https");
        let proxy = format!("{scheme}://{}", proxy.local_addr().unwrap());
        user.with("AOC_BASE_URL", &address).with("ALL_PROXY", &proxy)
    };
    let user = through("socks5");
    let mut version = [0];
    let mut fetch = user.start("fetch 6");
    proxy.accept().unwrap().0.read_exact(&mut version).unwrap();
    assert_eq!((version, fetch.wait().unwrap().code()), ([5], Some(1)));
    assert!(through("socks9").run("fetch 6").stderr.contains("ALL_PROXY is not the address"));
}
