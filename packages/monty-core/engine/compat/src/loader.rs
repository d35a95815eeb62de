//! Rewrites a feed or a library file, and runs the files that it needs, each in a namespace of its own.

use std::fmt::Write;

use monty::MontyRepl;
use monty_types::{ExcType, MontyException, MontyObject, NamedValues, PrintWriter, StackFrame};
use ruff_python_ast::Stmt;
use serde::{Deserialize, Serialize};

use crate::{
    Compat, PREFIX,
    knowledge::Knowledge,
    library::{File, Library},
    rewrite::{self, Input, Output},
    services,
    source_map::frame_at,
    survey::{self, Survey},
    text::{Text, fingerprint},
};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LoadedFile {
    /// Of the source, to notice a session that was made by another release.
    fingerprint: u32,
    /// What code that uses the file must allow for.
    provides: Knowledge,
}

struct Loader<'a> {
    library: &'a Library,
    repl: &'a mut MontyRepl,
    /// The files now being loaded. None of them is offered to itself or to what it needs.
    open: Vec<&'a str>,
}

impl Compat {
    /// Gives the rewritten feed, or `None` if it can run as it is.
    pub(crate) fn rewrite_feed(
        &mut self,
        library: &Library,
        repl: &mut MontyRepl,
        source: &str,
        body: &[Stmt],
        survey: &Survey<'_>,
    ) -> Result<Option<Text>, MontyException> {
        let mut loader = Loader { library, repl, open: Vec::new() };
        let mut knowledge = self.knowledge.clone();
        let output = self.settle(&mut loader, None, source, body, survey, &mut knowledge)?;
        self.knowledge = knowledge;
        self.keeps_result = output.keeps_result;
        Ok(output.changed.then_some(output.text))
    }

    /// Rewrites until nothing new is learnt, since a helper can bring values that other code must then allow for.
    fn settle<'a>(
        &mut self,
        loader: &mut Loader<'a>,
        file: Option<&'a File>,
        source: &str,
        body: &[Stmt],
        survey: &Survey<'_>,
        knowledge: &mut Knowledge,
    ) -> Result<Output<'a>, MontyException> {
        knowledge.merge(&survey.knowledge);
        loop {
            let input = Input {
                source,
                survey,
                knowledge,
                file,
                open: &loader.open,
                imports: &self.imports,
                shadowed: &self.shadowed,
            };
            let output = rewrite::rewrite(loader.library, &input, body).map_err(|refusal| {
                let frame = frame_at(source, refusal.range, loader.repl.next_script_name());
                let frame = StackFrame { hide_frame_name: true, ..frame };
                MontyException::with_traceback(ExcType::NotImplementedError, Some(refusal.message), vec![frame])
            })?;
            let mut learnt = knowledge.merge(&output.learnt);
            for needed in output.files.values() {
                learnt |= knowledge.merge(self.load(loader, needed)?);
            }
            if !learnt {
                return Ok(output);
            }
        }
    }

    fn load<'a>(&mut self, loader: &mut Loader<'a>, file: &'a File) -> Result<&Knowledge, MontyException> {
        let fingerprint = fingerprint(file.source);
        // A session keeps the modules it has, whose classes its values belong to. Helpers must match the rewriter.
        let is_current = |loaded: &LoadedFile| loaded.fingerprint == fingerprint || file.key.starts_with("modules.");
        if !self.files.get(&file.key).is_some_and(is_current) {
            if loader.open.contains(&file.key.as_str()) {
                return Err(MontyException::runtime_error(format!("{} needs itself", file.key)));
            }
            loader.open.push(&file.key);
            let provides = self.run_file(loader, file)?;
            loader.open.pop();
            self.files.insert(file.key.clone(), LoadedFile { fingerprint, provides });
        }
        Ok(&self.files[&file.key].provides)
    }

    fn run_file<'a>(&mut self, loader: &mut Loader<'a>, file: &'a File) -> Result<Knowledge, MontyException> {
        let invalid = || MontyException::runtime_error(format!("{} is not valid Python", file.key));
        let module = survey::parse(file.source, usize::MAX).ok_or_else(invalid)?;
        let survey = Survey::of(&module.body).ok_or_else(invalid)?;
        let mut knowledge = Knowledge::from_words(file.pragma("compat"));
        let output = self.settle(loader, Some(file), file.source, &module.body, &survey, &mut knowledge)?;

        let mut code = String::new();
        for (symbol, owner) in &output.symbols {
            for (_, name) in owner.symbols().iter().filter(|(candidate, _)| candidate == symbol) {
                bind(&mut code, symbol, &owner.key, name);
            }
        }
        code.push_str(&output.text.render(file.source));
        self.execute(loader.repl, file, code)?;

        let stated = file.pragma("provides");
        let exact = stated.strip_prefix(" only");
        let mut provides = Knowledge::from_words(exact.unwrap_or(stated));
        if !file.is_runtime() && exact.is_none() {
            provides.merge(&survey.provides());
            provides.merge(&output.learnt.inherited());
            for key in output.files.keys() {
                provides.merge(&self.files[*key].provides.inherited());
            }
        }
        Ok(provides)
    }

    fn execute(&self, repl: &mut MontyRepl, file: &File, code: String) -> Result<(), MontyException> {
        // The source and `exec` go in as values: the engine then keeps one copy of the text, and shadowing cannot matter.
        let mut inputs = NamedValues::new();
        inputs.push("__monty_code", MontyObject::string(code));
        inputs.push("__monty_exec", MontyObject::builtin_function(monty_types::BuiltinsFunctions::Exec));
        inputs.push(services::FUNCTION, MontyObject::function(services::FUNCTION, None));
        let key = &file.key;
        let mut feed = String::from(if self.files.is_empty() { "__monty_files = {}\n" } else { "" });
        let _ = writeln!(
            feed,
            "__monty_ns = {{'__monty_files': __monty_files, 'FILES': __monty_files, 'SERVICE': {}}}\n\
             __monty_exec(__monty_code, __monty_ns)\n__monty_files['{key}'] = __monty_ns\n__monty_code = None",
            services::FUNCTION
        );
        for (symbol, name) in file.symbols() {
            bind(&mut feed, &symbol, key, name);
        }
        repl.feed_run(&feed, inputs, PrintWriter::Disabled).map(drop)
    }
}

fn bind(code: &mut String, symbol: &str, key: &str, name: &str) {
    let _ = writeln!(code, "{PREFIX}{symbol} = __monty_files['{key}']['{name}']");
}
