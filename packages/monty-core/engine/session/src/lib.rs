//! One Python session behind a byte exchange: a request goes in, printed text streams out, and a reply ends the turn.
//!
//! Policy lives in the TypeScript host. This crate holds only what needs the interpreter's own types.

mod awaits;
mod checkpoint;
mod exceptions;
mod inspect;
pub mod memory;
mod notes;
mod output;
mod protocol;
mod services;
mod session;
mod turn;
#[path = "../../../upgrade/session.rs"]
mod upgrade;
mod values;

pub use session::Session;

/// Gives the interpreter its Python. Call it before the first exchange, so that no session is charged for its index.
pub fn install_library(files: &'static [(&'static str, &'static str)]) {
    monty::language::install_library(files, services::call);
}
