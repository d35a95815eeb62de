//! Reads a session's variables, on a copy that is thrown away.

use monty::MontyRepl;
use monty_types::{MontyException, MontyObject, MontyType, NamedValues, PrintWriter};

use crate::protocol::Query;

const DESCRIBE_VARIABLES: &str = include_str!("../python/describe_variables.py");

/// A host function that was read by name has become a global, but is no variable of the user's.
const READ_SCOPE: &str = r#"
__monty_scope = {
    name: value
    for name, value in __monty_locals().items()
    if not name.startswith("__monty_")
    and not (
        __monty_type(value) is __monty_type(__monty_host_function)
        and __monty_repr(value) == f"<function '{name}' external>"
    )
}
"#;

/// The builtins that our own code needs. They are bound again, since the user may have shadowed them.
const FUNCTIONS: [&str; 4] = ["isinstance", "len", "repr", "type"];
const TYPES: [(&str, MontyType); 9] = [
    ("bytes", MontyType::Bytes),
    ("dict", MontyType::Dict),
    ("float", MontyType::Float),
    ("frozenset", MontyType::FrozenSet),
    ("int", MontyType::Int),
    ("list", MontyType::List),
    ("set", MontyType::Set),
    ("str", MontyType::Str),
    ("tuple", MontyType::Tuple),
];

fn builtin(name: &str) -> MontyObject {
    MontyObject::builtin_function_from_name(name).expect("the interpreter has this builtin")
}

pub fn answer(mut copy: MontyRepl, query: &Query<'_>) -> Result<MontyObject, MontyException> {
    let mut inputs = NamedValues::new();
    for name in ["locals", "repr", "type"] {
        inputs.push(format!("__monty_{name}"), builtin(name));
    }
    inputs.push("__monty_host_function", MontyObject::function("example", None));
    copy.feed_run(READ_SCOPE, inputs, PrintWriter::Disabled)?;

    let mut inputs = NamedValues::new();
    let source = match query {
        Query::Names => "[*__monty_scope]",
        Query::Variable(name) => {
            inputs.push("__monty_name", MontyObject::string(*name));
            "[__monty_scope[__monty_name]] if __monty_name in __monty_scope else []"
        }
        Query::Variables { run_repr } => {
            let mut builtins = NamedValues::new();
            FUNCTIONS.into_iter().for_each(|name| builtins.push(name, builtin(name)));
            TYPES.into_iter().for_each(|(name, kind)| builtins.push(name, MontyObject::type_object(kind)));
            copy.feed_run(DESCRIBE_VARIABLES, builtins, PrintWriter::Disabled)?;
            inputs.push("__monty_run_repr", MontyObject::bool(*run_repr));
            "__monty_describe(__monty_scope, __monty_run_repr)"
        }
    };
    copy.feed_run(source, inputs, PrintWriter::Disabled)
}
