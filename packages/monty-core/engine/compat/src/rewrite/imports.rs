//! Binds the modules that we supply, and the members that we add to the engine's.

use ruff_python_ast::{self as ast, Stmt};
use ruff_text_size::Ranged;

use super::{Rewriter, overrides};
use crate::{library::File, text::Text};

impl<'a, 'l> Rewriter<'a, 'l> {
    pub(super) fn import(&mut self, statement: &'a Stmt) {
        self.scope().bindings.import(statement);
        match statement {
            Stmt::Import(import) => import.names.iter().for_each(|alias| self.import_module(statement, alias)),
            Stmt::ImportFrom(ast::StmtImportFrom { module: Some(module), level: 0, names, .. }) => {
                names.iter().for_each(|alias| self.import_member(statement, module, alias));
            }
            _ => self.emit(Text::copy(statement.range())),
        }
    }

    /// One of our modules. Private ones, and files by their full path, are only for other files of ours.
    fn supplied(&self, name: &str) -> Option<&'l File> {
        match self.input.file {
            Some(_) => self.library.module(name).or_else(|| self.library.file(name)),
            None => self.library.module(name).filter(|_| !name.split('.').any(|part| part.starts_with('_'))),
        }
    }

    fn is_package(&self, name: &str) -> bool {
        !is_native(name) && !name.starts_with('_') && self.library.submodules(name).next().is_some()
    }

    /// Whether `module` is one of ours, and has no such name.
    pub(super) fn lacks_export(&self, module: &str, name: &str) -> bool {
        !name.starts_with("__")
            && self.library.module(module).is_some_and(|file| !file.exports.contains(&name))
            && self.library.submodules(module).next().is_none()
    }

    /// The module object for one of our modules or packages.
    pub(super) fn module_object(&mut self, node: impl Ranged, name: &str) -> Option<Text> {
        match self.supplied(name) {
            Some(file) => self.need(file),
            None if self.is_package(name) => {}
            None => return None,
        }
        Some(self.fill(node, &format!("$import_module('{name}')"), []))
    }

    fn import_module(&mut self, statement: &Stmt, alias: &ast::Alias) {
        let top = alias.name.as_str().split('.').next().unwrap_or_default();
        match (self.module_object(statement, &alias.name), &alias.asname) {
            (None, _) if self.is_package(top) => {
                self.line(statement, &format!("$missing_module('{}')", alias.name), [])
            }
            (None, _) => self.line(statement, "import %", [Text::copy(alias.range())]),
            (Some(module), Some(name)) => self.line(statement, &format!("{name} = %"), [module]),
            (Some(_), None) if is_native(top) => self.line(statement, &format!("import {top}"), []),
            (Some(module), None) => self.line(statement, &format!("{top} = $top_package(%)"), [module]),
        }
    }

    fn import_member(&mut self, statement: &Stmt, module: &str, alias: &ast::Alias) {
        let (name, bound) = (alias.name.as_str(), alias.asname.as_ref().unwrap_or(&alias.name));
        let is_library = self.input.file.is_some();
        if is_library
            && (matches!(module, "__future__" | "collections.abc")
                || (module == "typing" && !overrides::TYPING_AT_RUN_TIME.contains(&name)))
        {
            return;
        }
        if let Some(submodule) = self.module_object(statement, &format!("{module}.{name}")) {
            return self.line(statement, &format!("{bound} = %"), [submodule]);
        }
        if let Some(file) = self.supplied(module) {
            self.need(file);
            let bind = |name: &str, bound: &str| format!("{bound} = __monty_files['{}']['{name}']", file.key);
            if name == "*" {
                file.exports.iter().for_each(|name| self.line(statement, &bind(name, name), []));
            } else if is_library || file.exports.contains(&name) {
                self.line(statement, &bind(name, bound), []);
            } else {
                self.line(statement, &format!("$missing_member('{module}', '{name}')"), []);
            }
        } else if !name.starts_with('_')
            && !overrides::is_replacement(module, name)
            && self.library.patch(module, name).is_some_and(|file| self.is_available(file))
        {
            self.line(statement, &format!("{bound} = ${module}_{name}"), []);
        } else if self.is_package(module.split('.').next().unwrap_or_default()) {
            let missing = if self.is_package(module) { format!("{module}.{name}") } else { module.to_owned() };
            self.line(statement, &format!("$missing_module('{missing}')"), []);
        } else {
            self.line(statement, &format!("from {module} import %"), [Text::copy(alias.range())]);
        }
    }
}

pub(super) fn is_native(module: &str) -> bool {
    static NAMES: std::sync::LazyLock<Vec<&str>> = std::sync::LazyLock::new(monty::builtin_module_names);
    NAMES.contains(&module)
}
