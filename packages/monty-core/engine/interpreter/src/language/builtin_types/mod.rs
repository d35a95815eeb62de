//! Where the engine's own types give a different answer from CPython's, or take much longer.

pub(crate) mod dates;
pub(crate) mod floats;
pub(crate) mod hashing;
mod heaps;
pub(crate) mod matches;
pub(crate) mod positions;
mod searching;
mod sequences;
pub(crate) mod settings;
pub(crate) mod shared_text;
pub(crate) mod sorting;
pub(crate) mod steppers;
pub(crate) mod table_index;
pub(crate) mod text;
