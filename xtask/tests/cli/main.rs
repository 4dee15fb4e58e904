//! The command line, through the real binary.

mod bench;
mod check;
mod check_program;
mod fetch;
mod input;
mod list;
mod new;
mod own_answers;
mod run;
mod server;
mod show;
mod submit;
mod user;
