//! The Python that ships with the interpreter.

/// Each file's path, such as `core/classes.py`, and its text.
pub static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
