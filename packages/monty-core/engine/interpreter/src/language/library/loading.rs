//! Compiles and runs a library definition when a session first needs it.

use super::{Definition, INTRINSICS, library};
use crate::{
    heap_data::Closure,
    intern::CompileInterns,
    language::{
        compiler::{self, Globals, Mode, Source},
        function_info::Origin,
        prelude::*,
    },
    modules::ModuleFunctions,
};

impl VM<'_> {
    /// Borrows a definition by its key. The session keeps it for good.
    pub(crate) fn definition(&mut self, key: &str) -> RunResult<Value> {
        if let Some(value) = self.heap.language.definitions.get(key) {
            return Ok(value.borrowed());
        }
        let (module, name) = key.rsplit_once('.').unwrap_or(("", key));
        let file = library().lazy_files.get(module);
        let value = match library().definitions.get(key) {
            Some(definition) => self.evaluate_definition(definition)?,
            None if module == INTRINSICS
                && let Ok(function) = name.parse() =>
            {
                return Ok(Value::ModuleFunction(ModuleFunctions::Language(function)));
            }
            None if module == "builtins"
                && let Some(builtin) = self.builtin_named(name)? =>
            {
                return Ok(builtin);
            }
            None if let Some(file) = file.filter(|_| name == "__name__") => self.text(file.module()),
            None if let Some(original) = file.and_then(|file| file.names.get(name)).filter(|it| *it != key) => {
                return self.definition(original);
            }
            None => return Err(ExcType::name_error(if module == "builtins" { name } else { key }).into()),
        };
        let borrowed = value.borrowed();
        self.heap.language.definitions.insert(key.to_owned(), value);
        Ok(borrowed)
    }

    pub(crate) fn call_definition(&mut self, key: &str, args: ArgValues) -> RunResult<CallResult> {
        match self.definition(key) {
            Ok(function) => self.call_function(&function, args),
            Err(error) => self.fail(args, error),
        }
    }

    /// For Rust code that cannot pause.
    pub(crate) fn evaluate(&mut self, key: &str, args: ArgValues) -> RunResult<Value> {
        self.call_definition(key, args)?.require_synchronous(self)
    }

    pub(crate) fn call_takeover(&mut self, takeover: &Definition, args: ArgValues) -> RunResult<CallResult> {
        self.call_definition(&takeover.file.names[takeover.name], args)
    }

    pub(crate) fn evaluate_definition(&mut self, definition: &Definition) -> RunResult<Value> {
        let is_indented = definition.text.starts_with(' ');
        let text = format!("{}{}", if is_indented { "if True:\n" } else { "" }, definition.text);
        let source = Source {
            text: &text,
            filename: StringId::EMPTY,
            mode: Mode::Exec,
            origin: Origin::Definition,
            globals: Globals::Lazy(definition.file),
            has_locals: true,
        };
        let mut interns = CompileInterns::new(self.interns);
        let function = compiler::compile_function(source, &mut interns).map_err(|error| error.into_run_error(&text))?;
        interns.commit();

        let this = self;
        let function = this.allocate(HeapData::Closure(Closure::without_cells(function, None)));
        defer_drop!(function, this);
        let names = this.allocate(HeapData::Dict(Dict::new()));
        defer_drop!(names, this);
        this.evaluate_function(function, ArgValues::One(this.own(names)))?.drop_with(this);
        let value = this.as_dict(names).and_then(|names| names.get_by_str(definition.name, this.heap, this.interns));
        value.map(|value| this.own(value)).ok_or_else(|| ExcType::name_error(definition.name).into())
    }
}
