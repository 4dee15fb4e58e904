//! `check`, with programs that are slow to start or will not stop.

use crate::stand_in::{report, user};

#[test]
fn the_first_run_may_be_a_build() {
    let arguments = "6 --example --timeout 2 -- stand_in build";
    assert_eq!(report(&user(), arguments)["verdict"], "right");
}

#[test]
fn a_program_that_never_starts_has_its_error_shown() {
    let report = user().run("check 6 --example -- stand_in from=missing").stdout;
    assert!(report.contains("on every map") && report.contains("NotFound"), "{report}");
    assert!(report.contains("check 6 --example --dir . -- stand_in 'from=missing'"), "{report}");
}

#[test]
fn a_flood_is_stopped() {
    assert_eq!(report(&user(), "6 --example -- stand_in flood")["verdict"], "crash");
}

#[test]
#[cfg(target_os = "linux")]
fn no_way_of_ending_leaves_a_process_behind() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};
    let wait_until = |is_so: &dyn Fn() -> bool| {
        let pause = |_| std::thread::sleep(std::time::Duration::from_millis(10));
        assert!((0..3000).map(pause).any(|()| is_so()), "it never happened");
    };
    for signal in [None, Some(Signal::INT), Some(Signal::TERM), Some(Signal::KILL)] {
        let user = user();
        let can_clean_up = signal != Some(Signal::KILL);
        let timeout = if signal.is_some() { 50. } else { 0.3 };
        let escape = if can_clean_up { "escape" } else { "stay" };
        let check = user
            .start(&format!("check 6 --example --timeout {timeout} -- stand_in pid=pid {escape}"));
        wait_until(&|| user.path("pid").metadata().is_ok_and(|file| file.len() > 0));
        signal.inspect(|&signal| kill_process(Pid::from_child(&check), signal).unwrap());
        let status = check.wait_with_output().unwrap().status;
        assert_eq!(status.signal(), signal.map(Signal::as_raw));
        // A process that has died but is not yet reaped has no command line.
        let child = format!("/proc/{}/cmdline", user.read("pid"));
        wait_until(&|| std::fs::read(&child).unwrap_or_default().is_empty());
        assert_eq!(user.files("tmp") == ["tmp/.keep"], can_clean_up);
    }
}
