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
