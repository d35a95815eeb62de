//! The index of the Python that ships with the interpreter. `python/README.md` describes those files.

mod loading;
mod outline;

use std::sync::OnceLock;

use ahash::{AHashMap, AHashSet};
use monty_types::{MontyException, MontyObject};

use self::outline::{Statement, quoted, statements};

/// Rust functions that the library can call by name.
pub type Service = fn(&str, Vec<MontyObject>) -> Result<MontyObject, MontyException>;

const INTRINSICS: &str = "_interpreter";
const LAZY_FOLDERS: [&str; 4] = ["core", "members", "additions", "upgrade"];

/// A file whose definitions are compiled one at a time.
#[derive(Debug, Default)]
pub(crate) struct LazyFile {
    /// Its path with dots, such as `core.classes`. A definition's key is this and its name.
    key: String,
    exports: Vec<&'static str>,
    /// The key that each of its global names stands for.
    names: AHashMap<&'static str, String>,
}

#[derive(Debug)]
pub(crate) struct Definition {
    file: &'static LazyFile,
    name: &'static str,
    text: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) enum Member {
    Python(&'static Definition),
    Native { is_of_class: bool },
}

type Table<T> = AHashMap<&'static str, T>;

#[derive(Default)]
pub(crate) struct Library {
    files: Table<&'static str>,
    lazy_files: Table<&'static LazyFile>,
    definitions: AHashMap<String, &'static Definition>,
    pub builtins: Table<String>,
    pub additions: Table<Table<String>>,
    pub members: Table<Table<Member>>,
    /// Every name that some type has a Python member for, so that other names need no search.
    pub python_member_names: AHashSet<&'static str>,
    pub native_member_names: AHashSet<&'static str>,
    pub takeovers: Table<&'static Definition>,
    pub taken_over_names: AHashSet<&'static str>,
    pub service: Option<Service>,
}

static LIBRARY: OnceLock<Library> = OnceLock::new();

/// Gives the interpreter its Python: each file's path and then its text, with a zero byte between them. Only the first call in a process counts.
pub fn install_library(packed: &[u8], service: Service) {
    LIBRARY.get_or_init(|| {
        let mut parts = str::from_utf8(packed).unwrap_or_default().to_owned().leak().split('\0');
        let files: Vec<(&'static str, &'static str)> = std::iter::from_fn(|| parts.next().zip(parts.next())).collect();
        let mut library =
            Library { files: files.iter().copied().collect(), service: Some(service), ..Library::default() };
        for (path, text) in files {
            if let Some(stem) = path.strip_suffix(".py").filter(|stem| is_lazy_module(&stem.replace('/', "."))) {
                library.index(stem, text);
            }
        }
        library
    });
}

pub(crate) fn library() -> &'static Library {
    LIBRARY.get_or_init(Library::default)
}

pub(crate) fn is_lazy_module(name: &str) -> bool {
    name == INTRINSICS || name.split_once('.').is_some_and(|(folder, _)| LAZY_FOLDERS.contains(&folder))
}

impl LazyFile {
    pub fn empty() -> &'static Self {
        static EMPTY: OnceLock<LazyFile> = OnceLock::new();
        EMPTY.get_or_init(Self::default)
    }

    pub fn key_of(&self, name: &str) -> String {
        match self.names.get(name) {
            Some(key) => key.clone(),
            None if name == "__name__" => format!("{}.{name}", self.key),
            None => format!("builtins.{name}"),
        }
    }

    /// The `__module__` of what it defines.
    pub fn module(&self) -> &str {
        self.key.strip_prefix("additions.").map_or("builtins", |rest| rest.split('.').next().unwrap_or(rest))
    }

    pub fn is_builtin(&self, name: &str) -> bool {
        self.key.starts_with("core.") && self.exports.contains(&name)
    }
}

impl Definition {
    fn key(&self) -> String {
        self.file.key_of(self.name)
    }
}

impl Library {
    /// The source of a whole module, and whether it is a package.
    pub fn module(&self, name: &str) -> Option<(&'static str, bool)> {
        let stem = format!("modules/{}", name.replace('.', "/"));
        let source = |suffix: &str| self.files.get(format!("{stem}{suffix}").as_str()).copied();
        source(".py").map(|text| (text, false)).or_else(|| source("/__init__.py").map(|text| (text, true))).or_else(
            || {
                let folder = format!("{stem}/");
                self.files.keys().any(|path| path.starts_with(&folder)).then_some(("", true))
            },
        )
    }

    fn index(&mut self, stem: &'static str, text: &'static str) {
        let outline = statements(text, 0);
        let mut file = LazyFile { key: stem.replace('/', "."), exports: Vec::new(), names: AHashMap::new() };
        for statement in &outline {
            let source = statement.imported_from().filter(|module| is_lazy_module(module));
            for (name, original) in statement.bound_names() {
                if name == "__all__" {
                    file.exports = quoted(statement.text).collect();
                }
                let key = source.map_or_else(|| format!("{}.{name}", file.key), |it| format!("{it}.{original}"));
                file.names.insert(name, key);
            }
        }
        let file: &'static LazyFile = Box::leak(Box::new(file));
        self.lazy_files.insert(&file.key, file);
        for name in &file.exports {
            let public = if name.ends_with("__") { name } else { name.trim_end_matches('_') };
            match stem.split('/').next() {
                Some("core") => self.builtins.insert(public, file.key_of(name)),
                Some("additions") => self.additions.entry(file.module()).or_default().insert(public, file.key_of(name)),
                _ => None,
            };
        }
        outline.iter().for_each(|statement| self.index_statement(file, statement));
    }

    fn index_statement(&mut self, file: &'static LazyFile, statement: &Statement) {
        if let Some((types, class)) = statement.after_mark("@extends(") {
            return quoted(types).for_each(|name| self.index_members(file, name, class));
        }
        if statement.imported_from().is_some_and(is_lazy_module) {
            return;
        }
        let (callables, text) = statement.after_mark("@takes_over(").unwrap_or(("", statement.text));
        for (name, _) in statement.bound_names() {
            let definition = &*Box::leak(Box::new(Definition { file, name, text }));
            self.definitions.insert(definition.key(), definition);
            for callable in quoted(callables) {
                self.takeovers.insert(callable, definition);
                self.taken_over_names.extend(callable.rsplit('.').next());
            }
        }
    }

    fn index_members(&mut self, file: &'static LazyFile, type_name: &'static str, class: &'static str) {
        let members = self.members.entry(type_name).or_default();
        for statement in statements(class.split_once('\n').map_or("", |(_, body)| body), 4) {
            for (name, _) in statement.bound_names() {
                let native = match name {
                    "NATIVE" => Member::Native { is_of_class: false },
                    "NATIVE_CLASS" => Member::Native { is_of_class: true },
                    _ => {
                        let value = statement.text.trim().strip_prefix(name).and_then(|rest| rest.strip_prefix(" = "));
                        let sibling = value.and_then(|value| members.get(value));
                        let own =
                            || Member::Python(Box::leak(Box::new(Definition { file, name, text: statement.text })));
                        members.insert(name, sibling.copied().unwrap_or_else(own));
                        self.python_member_names.insert(name);
                        continue;
                    }
                };
                for name in quoted(statement.text).flat_map(str::split_whitespace) {
                    members.entry(name).or_insert(native);
                    self.native_member_names.insert(name);
                }
            }
        }
    }
}
