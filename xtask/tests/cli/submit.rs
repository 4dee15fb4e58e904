//! `submit`, and the verdicts that it keeps.

use crate::snapshot;
use crate::user::{TOKEN, User, real_lab, real_track};

const INPUT: &str = "inputs/day06.txt";
const VERDICTS: &str = "inputs/day06.11928d1107985483.verdicts.json";
const RIGHT: &str = "That's the right answer! You are one gold star closer.";

fn user() -> User {
    let user = User::logged_in();
    user.save(INPUT, real_lab());
    user
}

fn reply(user: &User, article: &str) {
    user.site
        .reply(200, &format!("<html><main>\n<article><p>{article}</p></article>\n</main></html>"));
}

#[test]
fn an_accepted_answer_is_sent_once_and_marked() {
    let user = user();
    reply(&user, RIGHT);
    let transcript = user.transcript(&["submit 6 --part 2", "submit 6 --part 2", "run 6"]);
    snapshot!(transcript + &user.read(VERDICTS));

    let [request] = &user.site.requests()[..] else { panic!("not one request") };
    assert!(request.starts_with("POST /2024/day/6/answer HTTP/1.1\r\n"));
    assert!(request.contains(&format!("cookie: session={TOKEN}\r\n")));
    assert!(request.ends_with("\r\n\r\nlevel=2&answer=1700"), "{request}");
}

#[test]
fn a_typed_answer_has_the_same_guards() {
    let user = user();
    reply(&user, "That's not the right answer; your answer is too high.");
    reply(&user, RIGHT);
    let status = |answer| user.run(&format!("submit 6 --part 1 --answer {answer}")).status;
    assert_eq!(["5000", "5001", "\t", "EFGH", "EFGH"].map(status), [1, 1, 2, 0, 0]);
    let requests = user.site.requests();
    let sent = requests.iter().filter_map(|request| request.rsplit('=').next());
    assert!(sent.eq(["5000", "EFGH"]), "{requests:?}");
}

#[test]
fn wrong_answers_are_sent_once() {
    let articles = [
        "That's not the right answer. Please wait one minute before trying again.",
        "That's not the right answer; your answer is too high. So please wait 5 minutes before trying again.",
        "That's not the right answer; your answer is too low.",
        "That's not the right answer. Curiously, it's the right answer for someone else.",
        "That's not the right answer; your answer is too low. Curiously, it's the right answer for someone else.",
    ];
    let transcripts = articles.map(|article| {
        let user = user();
        reply(&user, article);
        let transcript = user.transcript(&["submit 6 --part 1"; 2]);
        assert_eq!(user.site.requests().len(), 1);
        assert_eq!(user.read(VERDICTS).contains("too-low"), article.contains("too low"));
        assert_eq!(user.read(VERDICTS).contains("someone-elses"), article.contains("someone"));
        transcript
    });
    snapshot!(transcripts.join("\n"));
}

#[test]
fn replies_without_a_verdict_are_not_kept() {
    let user = user();
    reply(
        &user,
        "You gave an answer too recently; you have to wait. You have 3m 30s left to wait.",
    );
    reply(&user, "You gave an answer too recently; you have to wait. You have 9s left to wait.");
    reply(&user, "You don't seem to be solving the right level.");
    user.site.reply(200, "<html><a>[Log In]</a></html>");
    user.site.reply(200, &format!("<html>{RIGHT}<article>Something new.</article></html>"));
    user.site.reply(400, "");
    user.site.reply(302, "");
    snapshot!(user.transcript(&["submit 6 --part 1"; 7]));
    assert_eq!((user.site.requests().len(), user.path(VERDICTS).exists()), (7, false));
}

#[test]
fn earlier_verdicts_rule_answers_out() {
    let cases = [
        (1, "4862", "too-high", false),
        (1, "4864", "too-high", true),
        (1, "4864", "too-low", false),
        (1, "4862", "too-low", true),
        (1, "4862", "accepted", false),
        (1, "4862", "wrong", true),
        (2, "4863", "wrong", true),
        (1, r#""4863""#, "wrong", false),
        (1, r#""a,b""#, "too-high", true),
    ];
    for (part, answer, verdict, is_sent) in cases {
        let user = user();
        user.save(
            VERDICTS,
            format!(r#"[{{"part": {part}, "answer": {answer}, "verdict": "{verdict}"}}]"#),
        );
        reply(&user, RIGHT);
        let status = user.run("submit 6 --part 1").status;
        assert_eq!(
            (status == 0, user.site.requests().len() == 1),
            (is_sent, is_sent),
            "{answer} {verdict}"
        );
        assert_eq!(user.read(VERDICTS).matches("verdict").count(), 1 + usize::from(is_sent));
    }
}

#[test]
fn verdicts_belong_to_one_input_and_the_puzzles_rules() {
    let user = User::logged_in();
    user.site.reply(200, &real_track());
    reply(&user, RIGHT);
    assert_eq!(user.run("submit 20 --part 1").status, 0);
    assert!(user.site.requests()[1].ends_with("level=1&answer=1596"));

    let is_marked = |args| user.run(args).stdout.contains("accepted");
    user.save("inputs/day20.txt", format!("Mine\n{}1596\n", real_track()).replace('\n', "\r\n"));
    assert!(is_marked("run 20") && !is_marked("run 20 --min-saving 99"));
    assert!(!is_marked("run 20 --input inputs/day20.txt"));
    user.save("inputs/day20.txt", day20::generate(141, 1));
    assert!(!is_marked("run 20"));
}

#[test]
fn a_damaged_verdict_file_is_left_alone() {
    let user = user();
    user.save(VERDICTS, "[{\"part\": 1,");
    snapshot!(user.transcript(&["submit 6 --part 1", "run 6"]));
    assert_eq!((user.read(VERDICTS), user.site.requests()), ("[{\"part\": 1,".to_owned(), vec![]));
}

#[test]
fn never_sends_the_sample() {
    let user = User::logged_in();
    user.site.reply(404, "");
    reply(&user, RIGHT);
    assert_eq!(user.run("submit 6 --part 1").status, 1);
    let [request] = &user.site.requests()[..] else { panic!("not one request") };
    assert!(request.starts_with("GET "), "{request}");
}

#[test]
fn never_sends_the_answer_for_a_damaged_or_made_up_input() {
    let lab = real_lab();
    let transcripts = [&lab[..127 * 131], &lab.replace('\n', ""), day06::EXAMPLE].map(|text| {
        let user = User::logged_in();
        user.save(INPUT, text);
        reply(&user, RIGHT);
        let transcript = user.transcript(&["run 6", "submit 6 --part 1", "fetch 6"]);
        assert_eq!(user.site.requests().len(), 0);
        transcript
    });
    snapshot!(transcripts.join("\n"));
}

#[test]
fn submits_at_the_same_time_lose_no_verdict_and_repeat_none() {
    let user = user();
    (0..6).for_each(|_| reply(&user, "That's not the right answer."));
    for mut submit in [1, 2, 1, 2, 1, 2].map(|part| user.start(&format!("submit 6 --part {part}")))
    {
        assert_eq!(submit.wait().unwrap().code(), Some(1));
    }
    assert_eq!((user.site.requests().len(), user.read(VERDICTS).matches("wrong").count()), (2, 2));
}

#[test]
fn sends_nothing_if_the_verdict_could_not_be_kept() {
    let user = user();
    user.save(VERDICTS, "[]");
    user.protect(VERDICTS);
    reply(&user, RIGHT);
    assert_eq!((user.run("submit 6 --part 1").status, user.site.requests()), (1, vec![]));
}
