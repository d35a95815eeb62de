//! Checks a file, and gives each finding with its place in the source and its facts.

use std::collections::BTreeSet;

use ruff_db::{
    diagnostic::Diagnostic,
    files::File,
    parsed::parsed_module,
    source::{line_index, source_text},
};
use ruff_python_parser::semantic_errors::{
    AwaitOutsideAsyncFunctionKind, SemanticSyntaxErrorKind as Fault, YieldOutsideFunctionKind,
};
use ruff_text_size::{Ranged, TextLen};
use serde::Serialize;
use ty_python_core::semantic_index;
use ty_python_semantic::{Db, SemanticModel};

use crate::{facts::Facts, guarded, names};

const MAX_FINDINGS: usize = 1000;

#[derive(Default, Serialize)]
pub struct Report {
    findings: Vec<Finding>,
    /// The functions that the source defines. Only findings need them, so a clean check lists none.
    functions: BTreeSet<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Finding {
    rule: &'static str,
    message: String,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    facts: Facts,
    is_guarded: bool,
    is_about_placement: bool,
}

pub fn report(db: &dyn Db, file: File, prelude: &str) -> Report {
    let model = SemanticModel::new(db, db.program_file(file));
    let start = prelude.text_len();
    let found: Vec<_> = db
        .check_file(file)
        .into_iter()
        .filter_map(|diagnostic| Some((diagnostic.range().filter(|range| range.start() >= start)?, diagnostic)))
        .filter(|(_, diagnostic)| !syntax_fault(&model, diagnostic).is_some_and(is_stray_await))
        .take(MAX_FINDINGS)
        .collect();
    if found.is_empty() {
        return Report::default();
    }

    let module = parsed_module(db, model.python_file()).load(db);
    let body = &module.suite()[module.suite().partition_point(|statement| statement.start() < start)..];
    let guarded = if module.has_valid_syntax() { guarded::stretches(body) } else { Vec::new() };
    let (text, lines) = (source_text(db, file), line_index(db, file));
    let prelude_lines = prelude.lines().count();
    let findings = found.iter().map(|(range, diagnostic)| {
        let [from, to] = [range.start(), range.end()].map(|offset| lines.line_column(offset, &text));
        Finding {
            rule: diagnostic.id().as_str(),
            message: diagnostic.concise_message().to_string(),
            line: from.line.get() - prelude_lines,
            column: from.column.get(),
            end_line: to.line.get() - prelude_lines,
            end_column: to.column.get(),
            facts: Facts::of(&model, module.syntax().into(), diagnostic, *range),
            is_guarded: guarded.iter().any(|stretch| stretch.contains(range.start())),
            is_about_placement: matches!(
                syntax_fault(&model, diagnostic),
                Some(Fault::LateFutureImport | Fault::ReturnOutsideFunction)
            ),
        }
    });
    Report { findings: findings.collect(), functions: names::functions(body) }
}

/// All syntax errors share one rule. This finds the error that a diagnostic was made from, if it is about code that parses.
fn syntax_fault<'db>(model: &SemanticModel<'db>, diagnostic: &Diagnostic) -> Option<&'db Fault> {
    if !diagnostic.is_invalid_syntax() {
        return None;
    }
    let errors = semantic_index(model.db(), model.program_file()).semantic_syntax_errors();
    let mut here = errors.iter().filter(|error| Some(error.range) == diagnostic.range());
    here.find(|error| error.to_string() == diagnostic.headline_message()).map(|error| &error.kind)
}

/// A script may await at its top level. The engine itself refuses an `await` in a plain function.
fn is_stray_await(fault: &Fault) -> bool {
    matches!(
        fault,
        Fault::YieldOutsideFunction(YieldOutsideFunctionKind::Await)
            | Fault::AwaitOutsideAsyncFunction(AwaitOutsideAsyncFunctionKind::Await)
    )
}
