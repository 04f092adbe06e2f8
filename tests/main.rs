//! Black-box tests: the real binary, real sockets and a real database.

mod arena;
mod bad_input;
mod command_line;
mod crash;
mod faults;
mod golden;
mod guests;
mod harness;
mod judge;
mod lobby;
mod matches;
mod puzzles;
mod returning;
mod schema;
mod secrecy;
mod stored;
mod tiles_solve;
