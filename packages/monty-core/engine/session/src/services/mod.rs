//! The Rust functions that the library calls through `service`. They take and give plain data.

mod deflate;
mod text;
mod zones;

use monty_types::{
    MontyException, MontyObject,
    unstable::{MontyNode, root_node},
};

pub fn call(name: &str, arguments: Vec<MontyObject>) -> Result<MontyObject, MontyException> {
    use MontyNode::{Bool, Bytes, Int, String as Text};
    let arguments: Vec<_> = arguments.iter().map(root_node).collect();
    let result = match (name, arguments.as_slice()) {
        ("zone", [Text(key)]) => Some(zones::periods(key).unwrap_or_else(MontyObject::none)),
        ("widen", [Bytes(data), Text(upper_half)]) => Some(MontyObject::string(text::widen(data, upper_half))),
        ("narrow", [Text(text)]) => text::narrow(text).map(MontyObject::bytes),
        ("adler32", [Bytes(data), Int(start)]) => deflate::adler32(data, *start),
        ("deflate", [Bytes(data), Int(level), Bool(is_last)]) => deflate::deflate(data, *level, *is_last),
        ("inflate", [Bytes(state), Bytes(window), Bytes(data), Int(limit)]) => {
            deflate::inflate(state, window, data, *limit)
        }
        ("abort", []) => panic!("the script called os.abort()"),
        _ => None,
    };
    result.ok_or_else(|| MontyException::runtime_error(format!("there is no service '{name}' for these arguments")))
}
