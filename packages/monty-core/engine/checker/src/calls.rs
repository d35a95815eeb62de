//! The call that a finding objects to, and what it calls.

use ruff_db::parsed::parsed_module;
use ruff_python_ast::{AnyNodeRef, Expr, ExprCall};
use serde::Serialize;
use ty_python_core::{definition::DefinitionKind, semantic_index};
use ty_python_semantic::{
    HasType, SemanticModel,
    types::{Type, TypeDefinition},
};

use crate::shape::{alternatives, class_definition};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Callee {
    name: String,
    /// The class of a method.
    owner: Option<String>,
}

/// `path` leads from the finding's node out to the root.
pub fn faulty_call<'a>(rule: &str, path: &[AnyNodeRef<'a>]) -> Option<&'a ExprCall> {
    match (rule, path) {
        ("missing-argument" | "no-matching-overload", [AnyNodeRef::ExprCall(call), ..])
        | (
            "invalid-argument-type"
            | "parameter-already-assigned"
            | "positional-only-parameter-as-kwarg"
            | "too-many-positional-arguments"
            | "unknown-argument",
            [_, AnyNodeRef::Arguments(_), AnyNodeRef::ExprCall(call), ..],
        ) => Some(call),
        _ => None,
    }
}

/// Whether what is called is one of several things, or a class whose making the script's own code may change.
pub fn is_unsure(model: &SemanticModel, call: &ExprCall) -> bool {
    let db = model.db();
    let is_own = |value: &Expr| {
        let named = value.as_call_expr().map_or(value, |call| &call.func);
        let definition = named.inferred_type(model).and_then(|it| it.definition(db, &model.program_environment()));
        matches!(definition, Some(TypeDefinition::Function(it) | TypeDefinition::StaticClass(it))
            if it.python_file(db) == model.python_file())
    };
    match call.func.inferred_type(model) {
        Some(Type::Union(_)) => true,
        Some(called @ Type::ClassLiteral(_)) => class_definition(model, called).is_some_and(|definition| {
            let module = parsed_module(db, definition.python_file(db)).load(db);
            let DefinitionKind::Class(class) = definition.kind(db) else { return false };
            let class = class.node(&module);
            definition.python_file(db) == model.python_file()
                && (class.decorator_list.iter().any(|it| is_own(&it.expression))
                    || class.keywords().iter().any(|it| is_own(&it.value)))
        }),
        _ => false,
    }
}

/// By its definition, whatever name the call uses. Nothing for a class, or for what the checker makes up.
pub fn callee(model: &SemanticModel, call: &ExprCall) -> Option<Callee> {
    let mut all =
        alternatives(model, call.func.inferred_type(model)?).into_iter().filter_map(|one| describe(model, one));
    let first = all.next()?;
    // If it is one of several functions, there is no telling which the finding is about.
    all.all(|other| other.name == first.name).then_some(first)
}

fn describe<'db>(model: &SemanticModel<'db>, called: Type<'db>) -> Option<Callee> {
    let db = model.db();
    match called {
        Type::FunctionLiteral(_) | Type::BoundMethod(_) => {
            let TypeDefinition::Function(function) = called.definition(db, &model.program_environment())? else {
                return None;
            };
            let scope = semantic_index(db, function.program_file(db)).scope(function.file_scope(db));
            let module = parsed_module(db, function.python_file(db)).load(db);
            let owner = scope.node().as_class().map(|class| class.node(&module).name.to_string());
            Some(Callee { name: function.name(db)?, owner })
        }
        Type::NominalInstance(_) | Type::ProtocolInstance(_) => {
            Some(Callee { name: "__call__".into(), owner: Some(class_definition(model, called)?.name(db)?) })
        }
        _ => None,
    }
}
