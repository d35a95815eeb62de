//! A type as data.

use serde::Serialize;
use ty_python_core::definition::Definition;
use ty_python_semantic::{
    SemanticModel,
    types::{SpecialFormType, Type, TypeDefinition, TypeDetail},
};

use crate::database::is_standard_stub;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Shape {
    /// The standard class that every value of the type has.
    class: Option<String>,
    /// The standard class of each type that it is made of, outermost first.
    parts: Vec<Option<String>>,
    /// Whether it has just one value.
    is_literal: bool,
    /// Whether it or a part stands for several types, or is only a guess.
    is_unsure: bool,
    may_be_none: bool,
}

impl Shape {
    pub fn of<'db>(model: &SemanticModel<'db>, ty: Type<'db>) -> Self {
        let db = model.db();
        let Parts { types, has_choice } = Parts::of(model, ty);
        let parts: Vec<_> = types.iter().map(|part| standard_class(model, *part)).collect();
        let is_instance = match ty {
            Type::NominalInstance(_) | Type::LiteralValue(_) => true,
            // The annotation `float` means `int | float`, and is one part.
            Type::Union(_) => parts.len() == 1,
            _ => false,
        };
        let is_guess = |part: &Type| matches!(part, Type::Dynamic(_) | Type::Divergent(_) | Type::TypeVar(_));
        let is_object = |class: &Option<String>| class.as_deref() == Some("object");
        Self {
            class: parts.first().cloned().flatten().filter(|_| is_instance),
            is_literal: ty.is_none(db) || matches!(ty, Type::LiteralValue(value) if !value.is_enum() && types == [ty]),
            is_unsure: has_choice || types.iter().any(is_guess) || parts.iter().any(is_object),
            may_be_none: alternatives(model, ty).iter().any(|one| one.is_none(db)),
            parts,
        }
    }
}

/// `ty` keeps the arguments of a generic type private, but says which type each stretch of its notation stands for.
pub struct Parts<'db> {
    pub types: Vec<Type<'db>>,
    /// Whether there is a union or an intersection, at any depth.
    has_choice: bool,
}

impl<'db> Parts<'db> {
    pub fn of(model: &SemanticModel<'db>, ty: Type<'db>) -> Self {
        let notation = ty.display(model.db(), &model.program_environment()).to_string_parts();
        let mut punctuation = notation.label.into_bytes();
        let mut types = Vec::new();
        for (stretch, detail) in notation.targets.into_iter().zip(notation.details) {
            match detail {
                TypeDetail::Type(Type::SpecialForm(SpecialFormType::Literal)) => {}
                TypeDetail::Type(part) => {
                    punctuation[stretch.to_std_range()].fill(b' ');
                    types.push(part);
                }
                _ => {}
            }
        }
        Self { types, has_choice: punctuation.iter().any(|mark| matches!(mark, b'|' | b'&')) }
    }
}

/// The members of a union, or else the type itself.
pub fn alternatives<'db>(model: &SemanticModel<'db>, ty: Type<'db>) -> Vec<Type<'db>> {
    ty.as_union().map_or_else(|| vec![ty], |union| union.elements(model.db()).to_vec())
}

/// Where a class, or the class of an instance, is defined.
pub fn class_definition<'db>(model: &SemanticModel<'db>, ty: Type<'db>) -> Option<Definition<'db>> {
    match ty.definition(model.db(), &model.program_environment())? {
        TypeDefinition::StaticClass(class) | TypeDefinition::DynamicClass(class) => Some(class),
        _ => None,
    }
}

fn standard_class<'db>(model: &SemanticModel<'db>, part: Type<'db>) -> Option<String> {
    let db = model.db();
    match part {
        Type::SpecialForm(SpecialFormType::LiteralString) => Some("str".into()),
        Type::TypeAlias(_) => None,
        _ => class_definition(model, part).filter(|class| is_standard_stub(db, class.file(db)))?.name(db),
    }
}
