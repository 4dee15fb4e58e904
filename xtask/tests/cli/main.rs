//! The command line, through the real binary.

mod bench;
mod check;
mod check_output;
mod check_process;
mod check_program;
mod check_project;
mod fetch;
mod input;
mod list;
mod new;
mod own_answers;
mod run;
mod server;
mod show;
mod stand_in;
mod submit;
mod user;
