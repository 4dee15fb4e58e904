//! The program is a library, because Cargo can build that while the days are still being optimised.

fn main() -> std::process::ExitCode {
    xtask::main()
}
