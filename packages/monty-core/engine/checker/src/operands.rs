//! The types that a failing operation is tried on.

use ruff_db::{diagnostic::Diagnostic, files::system_path_to_file, parsed::parsed_module};
use ruff_python_ast::{AnyNodeRef, Stmt};
use ruff_text_size::Ranged;
use ty_python_semantic::{
    HasType, SemanticModel,
    types::{KnownClass, Type},
};

/// Types to compare with, which `ty` has no public way to make. No import can name this file.
pub const ITERABLES_FILE: &str = "/script/iterable-types.pyi";
pub const ITERABLES: &str = "from typing import Iterable\nanything: Iterable[object]\nnumbers: Iterable[float]\n";

/// `path` leads from the finding's node out to the root. Nothing, where the types do not tell what failed.
pub fn operands<'db>(
    model: &SemanticModel<'db>,
    diagnostic: &Diagnostic,
    path: &[AnyNodeRef],
) -> Option<Vec<Type<'db>>> {
    let operands = match (diagnostic.id().as_str(), *path.first()?) {
        ("not-iterable", node) => return Some(vec![iterated(model, node, path.get(1))?]),
        ("call-non-callable", AnyNodeRef::ExprCall(call)) => vec![&*call.func],
        ("not-subscriptable", AnyNodeRef::ExprSubscript(subscript)) => vec![&*subscript.value],
        ("unresolved-attribute", AnyNodeRef::ExprAttribute(attribute)) => vec![&*attribute.value],
        ("unsupported-operator", AnyNodeRef::ExprUnaryOp(unary)) => vec![&*unary.operand],
        ("unsupported-operator", AnyNodeRef::ExprBinOp(binary)) => vec![&*binary.left, &*binary.right],
        ("unsupported-operator", AnyNodeRef::StmtAugAssign(update)) => vec![&*update.target, &*update.value],
        // Of a chain of comparisons, the checker marks the two sides that clash.
        ("unsupported-operator", AnyNodeRef::ExprCompare(chain)) => {
            let is_marked = |range| diagnostic.secondary_annotations().any(|it| it.get_span().range() == Some(range));
            chain.operands.iter().filter(|side| is_marked(side.range())).collect()
        }
        _ => return None,
    };
    operands.into_iter().map(|operand| operand.inferred_type(model)).collect()
}

/// In `for a, b in items`, the checker points at `items` even when it is an item that cannot be unpacked.
fn iterated<'db>(model: &SemanticModel<'db>, node: AnyNodeRef, parent: Option<&AnyNodeRef>) -> Option<Type<'db>> {
    let (db, env) = (model.db(), model.program_environment());
    let ty = node.as_expr_ref()?.inferred_type(model)?;
    let is_async = match parent? {
        AnyNodeRef::StmtFor(each) => each.is_async,
        AnyNodeRef::Comprehension(each) => each.is_async,
        _ => false,
    };
    let [anything, numbers] = iterables(model)?;
    if is_async || !ty.is_assignable_to(db, &env, anything) {
        return Some(ty);
    }
    ty.is_assignable_to(db, &env, numbers).then(|| KnownClass::Float.to_instance(db, &env))
}

fn iterables<'db>(model: &SemanticModel<'db>) -> Option<[Type<'db>; 2]> {
    let db = model.db();
    let home = SemanticModel::new(db, db.program_file(system_path_to_file(db, ITERABLES_FILE).ok()?));
    let module = parsed_module(db, home.python_file()).load(db);
    let declarations = module.suite().iter().filter_map(Stmt::as_ann_assign_stmt);
    declarations.filter_map(|it| it.annotation.inferred_type(&home)).collect::<Vec<_>>().try_into().ok()
}
