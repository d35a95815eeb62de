//! Embeds every Python file of the library, so that adding a module is adding a file.

use std::{env, fmt::Write, fs, io, path::Path};

/// Relative to the package. A file's path in the library starts at the last name here.
const FOLDERS: [&str; 7] = [
    "python/core",
    "python/members",
    "python/additions",
    "python/modules",
    "python/cpython/additions",
    "python/cpython/modules",
    "upgrade",
];

/// The modules whose text is left out. The host fetches each when a script first imports it.
const FETCHED: &str = include_str!("../../python/fetched.txt");

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?;
    let mut table = String::from("&[\n");
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={}", root.join(folder).display());
        list(&root.join(folder), folder.rsplit('/').next().unwrap_or(folder), &mut table)?;
    }
    table.push(']');
    fs::write(Path::new(&env::var("OUT_DIR").map_err(io::Error::other)?).join("files.rs"), table)
}

fn is_fetched(name: &str) -> bool {
    let stem = name.strip_prefix("modules/").and_then(|name| name.strip_suffix(".py"));
    stem.is_some_and(|stem| FETCHED.split_whitespace().any(|path| format!("{stem}/").starts_with(&format!("{path}/"))))
}

fn list(folder: &Path, prefix: &str, table: &mut String) -> io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let name = format!("{prefix}/{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            list(&entry.path(), &name, table)?;
        } else if is_fetched(&name) {
            writeln!(table, "({name:?}, {:?}),", "\0").map_err(io::Error::other)?;
        } else if name.ends_with(".py") {
            writeln!(table, "({name:?}, include_str!({:?})),", entry.path().to_string_lossy())
                .map_err(io::Error::other)?;
        }
    }
    Ok(())
}
