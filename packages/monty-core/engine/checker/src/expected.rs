//! The type that an argument, or a value inside one, is declared to have.

use ruff_db::parsed::parsed_module;
use ruff_python_ast::{AnyNodeRef, Expr, ExprCall, Stmt};
use ruff_text_size::Ranged;
use ty_python_core::definition::{Definition, DefinitionKind};
use ty_python_semantic::{
    HasType, SemanticModel,
    types::{Type, ide_support::resolved_call_signature},
};

use crate::shape::{Parts, class_definition};

/// Aliases and base classes can form a cycle.
const MAX_DEPTH: usize = 8;

/// `path` leads from the value out to the root. An item of a list gets the type of the whole list.
pub fn expected<'db>(model: &SemanticModel<'db>, path: &[AnyNodeRef]) -> Option<Type<'db>> {
    let of_key = |holder: Type<'db>, key: &str| field_within(model, holder, key, MAX_DEPTH);
    match path {
        [argument, AnyNodeRef::Arguments(_), AnyNodeRef::ExprCall(call), ..] => parameter(model, call, *argument),
        [_, AnyNodeRef::Keyword(keyword), AnyNodeRef::Arguments(_), AnyNodeRef::ExprCall(call), ..] => {
            // The keywords of `dict(...)` are the keys of whichever `TypedDict` is wanted there.
            let is_dict = class_definition(model, call.func.inferred_type(model)?)
                .is_some_and(|class| class.name(model.db()).as_deref() == Some("dict"));
            if is_dict {
                of_key(expected(model, &path[3..])?, keyword.arg.as_ref()?)
            } else {
                expected(model, &path[1..])
            }
        }
        [value, AnyNodeRef::ExprDict(dict), ..] => {
            let item = dict.items.iter().find(|item| item.value.range() == value.range())?;
            let holder = expected(model, &path[1..])?;
            Some(item.key.as_ref().and_then(text_of).and_then(|key| of_key(holder, key)).unwrap_or(holder))
        }
        [_, outer, ..] if outer.is_expression() => expected(model, &path[1..]),
        _ => None,
    }
}

fn parameter<'db>(model: &SemanticModel<'db>, call: &ExprCall, argument: AnyNodeRef) -> Option<Type<'db>> {
    let position = call.arguments.iter_source_order().position(|one| one.range() == argument.range())?;
    let signature = resolved_call_signature(model, call)?;
    let index = (*signature.argument_to_displayed_parameter_mapping.get(position)?)?;
    Some(signature.parameters.get(index)?.ty)
}

/// The type of a key, in the first `TypedDict` among the parts of `holder` that has it.
fn field_within<'db>(model: &SemanticModel<'db>, holder: Type<'db>, key: &str, depth: usize) -> Option<Type<'db>> {
    let depth = depth.checked_sub(1)?;
    Parts::of(model, holder).types.into_iter().find_map(|part| match part {
        Type::TypeAlias(alias) => field_within(model, alias.value_type(model.db()), key, depth),
        Type::ClassLiteral(class) if class.is_typed_dict(model.db()) => {
            field(model, class_definition(model, part)?, key, depth)
        }
        _ => None,
    })
}

fn field<'db>(model: &SemanticModel<'db>, class: Definition<'db>, key: &str, depth: usize) -> Option<Type<'db>> {
    let db = model.db();
    let home = SemanticModel::new(db, class.program_file(db));
    let module = parsed_module(db, class.python_file(db)).load(db);
    match class.kind(db) {
        DefinitionKind::Class(class) => {
            let class = class.node(&module);
            let mut fields = class.body.iter().filter_map(Stmt::as_ann_assign_stmt);
            match fields.find(|field| field.target.as_name_expr().is_some_and(|name| name.id == key)) {
                Some(field) => field.annotation.inferred_type(&home),
                None => class.bases().iter().find_map(|base| {
                    field(model, class_definition(model, base.inferred_type(&home)?)?, key, depth.checked_sub(1)?)
                }),
            }
        }
        // `Row = TypedDict("Row", {...})`
        kind => {
            let fields = kind.value(&module)?.as_call_expr()?.arguments.args.get(1)?.as_dict_expr()?;
            fields.iter().find(|item| item.key.as_ref().and_then(text_of) == Some(key))?.value.inferred_type(&home)
        }
    }
}

fn text_of(key: &Expr) -> Option<&str> {
    Some(key.as_string_literal_expr()?.value.to_str())
}
