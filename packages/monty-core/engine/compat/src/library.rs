//! The Python files that we supply, indexed by what they export.

use std::{
    collections::{BTreeMap, HashMap},
    sync::OnceLock,
};

pub struct File {
    /// The path as a dotted name, such as `modules.urllib.parse`.
    pub key: String,
    pub source: &'static str,
    pub exports: Vec<&'static str>,
}

impl File {
    /// The rest of the comment line that starts with `# label:`.
    pub fn pragma(&self, label: &str) -> &'static str {
        self.source.split_once(&format!("\n# {label}:")).and_then(|(_, rest)| rest.lines().next()).unwrap_or("")
    }

    /// For a patch, the engine's module that it adds to.
    fn patched_module(&self) -> Option<&str> {
        self.key.strip_prefix("patches.")?.split('.').next()
    }

    /// The hidden globals, less their prefix, by which rewritten code reaches this file's exports.
    pub fn symbols(&self) -> Vec<(String, &'static str)> {
        let stem = match self.patched_module() {
            Some(module) => format!("{module}_"),
            None if self.is_runtime() => String::new(),
            None => return Vec::new(),
        };
        self.exports.iter().map(|name| (format!("{stem}{}", public(name)), *name)).collect()
    }

    /// Runtime files are what rewritten code is built on, so they are written for the bare engine.
    pub fn is_runtime(&self) -> bool {
        self.key.starts_with("runtime.")
    }
}

#[derive(Default)]
pub struct Library {
    files: BTreeMap<String, File>,
    symbols: HashMap<String, String>,
    patches: HashMap<String, HashMap<&'static str, String>>,
    members: HashMap<&'static str, Vec<String>>,
}

impl Library {
    /// The files under `python/`, as they were when the crate was built.
    pub fn embedded() -> &'static Self {
        static LIBRARY: OnceLock<Library> = OnceLock::new();
        LIBRARY.get_or_init(|| Self::new(include!(concat!(env!("OUT_DIR"), "/files.rs"))))
    }

    /// Indexes pairs of a path under `python/` and its text.
    #[must_use]
    pub fn new(sources: &[(&str, &'static str)]) -> Self {
        let mut library = Self::default();
        for (path, source) in sources {
            let key = path.trim_end_matches(".py").trim_end_matches("/__init__").replace('/', ".");
            let file = File { key: key.clone(), source, exports: exports(source) };
            library.symbols.extend(file.symbols().into_iter().map(|(symbol, _)| (symbol, key.clone())));
            for name in &file.exports {
                if let Some(module) = file.patched_module() {
                    library.patches.entry(module.to_owned()).or_default().insert(public(name), key.clone());
                } else if key.starts_with("members.") {
                    library.members.entry(public(name)).or_default().push(key.clone());
                }
            }
            library.files.insert(key, file);
        }
        library
    }

    pub(crate) fn file(&self, key: &str) -> Option<&File> {
        self.files.get(key)
    }

    pub(crate) fn module(&self, name: &str) -> Option<&File> {
        self.file(&format!("modules.{name}"))
    }

    /// The modules directly or indirectly inside a package.
    pub(crate) fn submodules(&self, package: &str) -> impl Iterator<Item = &File> {
        let prefix = format!("modules.{package}.");
        self.files.range(prefix.clone()..).map(|(_, file)| file).take_while(move |file| file.key.starts_with(&prefix))
    }

    /// The files that a file takes names from, apart from the runtime, which is built on nothing else.
    pub(crate) fn imports(&self, file: &File) -> impl Iterator<Item = &File> {
        let names = file.source.lines().filter_map(|line| line.strip_prefix("from ")?.split(' ').next());
        let names = names.filter(|name| *name != "collections.abc" && !name.starts_with("runtime."));
        names.filter_map(|name| self.module(name).or_else(|| self.file(name)))
    }

    pub(crate) fn symbol(&self, symbol: &str) -> Option<&File> {
        self.file(self.symbols.get(symbol)?)
    }

    /// The file that adds or replaces `module.name`.
    pub(crate) fn patch(&self, module: &str, name: &str) -> Option<&File> {
        self.file(self.patches.get(module)?.get(name)?)
    }

    /// The files that give some builtin type an attribute of this name.
    pub(crate) fn members(&self, name: &str) -> impl Iterator<Item = &File> {
        self.members.get(name).into_iter().flatten().filter_map(|key| self.file(key))
    }
}

/// A trailing underscore lets a file export `len` and still use the engine's.
fn public(name: &'static str) -> &'static str {
    name.strip_suffix('_').filter(|rest| !rest.ends_with('_')).unwrap_or(name)
}

fn exports(source: &'static str) -> Vec<&'static str> {
    let list = source.split_once("\n__all__ = [").and_then(|(_, rest)| rest.split_once(']'));
    list.map_or_else(Vec::new, |(list, _)| list.split('"').skip(1).step_by(2).collect())
}
