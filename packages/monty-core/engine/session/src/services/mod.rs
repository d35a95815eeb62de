//! The Rust functions that the library calls through `service`. They take and give plain data.

mod zones;

use monty_types::{MontyException, MontyObject};

pub fn call(name: &str, arguments: Vec<MontyObject>) -> Result<MontyObject, MontyException> {
    match (name, arguments.as_slice()) {
        ("zone", [key]) => Ok(key.as_ref().as_str().and_then(zones::periods).unwrap_or_else(MontyObject::none)),
        _ => Err(MontyException::runtime_error(format!("there is no service '{name}' for these arguments"))),
    }
}
