//! Black-box tests: the real binary, real sockets and a real database.

mod arena;
mod backups;
mod bad_input;
mod chaos;
mod command_line;
mod crash;
mod faults;
mod golden;
mod guests;
mod harness;
mod judge;
mod limits;
mod load;
mod lobby;
mod matches;
mod operating;
mod puzzles;
mod removal;
mod returning;
mod schema;
mod secrecy;
mod several;
mod stored;
mod tiles_solve;
