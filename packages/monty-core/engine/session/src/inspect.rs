//! Reads a session's variables, on a copy that is thrown away.

use monty::MontyRepl;
use monty_types::{MontyException, MontyObject, NamedValues, PrintWriter};

use crate::protocol::Query;

const VARIABLES: &str = include_str!("../python/variables.py");

/// Our code has globals of its own, since the user may have shadowed any builtin.
const ASK: &str = "
import builtins as __monty_builtins
__monty_builtins.exec(__monty_code, __monty_ours := {})
__monty_ours[__monty_query](__monty_ours['own_variables'](__monty_builtins.globals(), __monty_host), __monty_argument)
";

pub fn answer(mut copy: MontyRepl, query: &Query<'_>) -> Result<MontyObject, MontyException> {
    let (function, argument) = match query {
        Query::Names => ("names", MontyObject::none()),
        Query::Variable(name) => ("value_of", MontyObject::string(*name)),
        Query::Variables { run_repr } => ("describe", MontyObject::bool(*run_repr)),
    };
    let mut inputs = NamedValues::new();
    inputs.push("__monty_code", MontyObject::string(VARIABLES));
    inputs.push("__monty_host", MontyObject::function("example", None));
    inputs.push("__monty_query", MontyObject::string(function));
    inputs.push("__monty_argument", argument);
    copy.feed_run(ASK, inputs, PrintWriter::Disabled)
}
