//! Compiling, modules, and the variables of the script and its frames.

use std::{iter, sync::Arc};

use super::{Answer, Intrinsic, answer};
use crate::{
    bytecode::vm::FrameNamespace,
    heap_data::Closure,
    intern::CompileInterns,
    language::{
        compiler::{self, Globals, Mode, Source},
        function_info::{Body as CodeBody, Origin},
        library::library,
        prelude::*,
        state::SourceFile,
    },
    modules::StandardLib,
    parse::{CodeRange, source_nesting_exception},
};

/// In place of the text of a module that the host has to fetch, which it does at this call.
const NOT_CARRIED: &str = "\x1a";
const SOURCE_CALL: &str = "__monty_source";
const MAX_SNIPPETS: usize = 256;
const SNIPPET_NAME: &str = "<string>";

pub(super) fn call(intrinsic: Intrinsic, vm: &mut VM<'_>, args: &[Value]) -> Answer {
    use Intrinsic::*;
    match (intrinsic, args) {
        (FindName, [names, Value::InternString(name)]) => {
            match vm.as_dict(names).filter(|it| it.kind_type() == Type::Dict) {
                Some(dict) => answer(
                    dict.get_interned(*name, vm.heap, vm.interns).map_or(Value::None, |it| vm.tuple([vm.own(it)])),
                ),
                None => {
                    vm.call_definition("core.scopes.find_in_mapping", ArgValues::positional(vm.own_all(args))).map(Some)
                }
            }
        }
        (CompileSource, [source, filename, mode, scope, Value::Bool(has_locals)]) => {
            let scope = if matches!(scope, Value::None) { None } else { Some(vm.expect_dict(scope)?) };
            let mode = if mode.to_str(vm)? == "eval" { Mode::Eval } else { Mode::Exec };
            answer(compile_script(
                vm,
                compiler::with_plain_newlines(source.to_str(vm)?),
                &vm.string(filename)?,
                mode,
                scope,
                *has_locals,
            )?)
        }
        (ModuleSource, [name]) if let Some((text, _)) = library().module(name.to_str(vm)?) => match text {
            NOT_CARRIED => Ok(Some(CallResult::External(SOURCE_CALL.to_owned().into(), ArgValues::One(vm.own(name))))),
            _ => answer(Value::None),
        },
        (CompileModule, [name, scope, fetched]) if let Some((carried, _)) = library().module(name.to_str(vm)?) => {
            let text = &if carried == NOT_CARRIED { vm.string(fetched)? } else { carried.to_owned() };
            let (origin, globals) = (Origin::Module, Globals::Dict);
            let source =
                Source { text, filename: StringId::EMPTY, mode: Mode::Exec, origin, globals, has_locals: false };
            let scope = vm.expect_dict(scope)?;
            let mut interns = CompileInterns::new(vm.interns);
            let function =
                compiler::compile_function(source, &mut interns).map_err(|error| error.into_run_error(text))?;
            interns.commit();
            vm.heap.inc_ref(scope);
            answer(vm.allocate(HeapData::Closure(Closure::without_cells(function, Some(scope)))))
        }
        (LibraryModule, [name]) => answer(match library().module(name.to_str(vm)?) {
            Some((_, is_package)) => vm.text(if is_package { "package" } else { "module" }),
            None => Value::None,
        }),
        (EngineModule, [name]) => {
            let Some(module) = name.to_str(vm)?.parse().ok().and_then(StandardLib::from_static) else {
                return answer(Value::None);
            };
            let module = Value::Ref(module.create(vm));
            defer_drop!(module, vm);
            call(EngineModule, vm, &[module.borrowed(), Value::None])
        }
        // The engine's modules cannot be changed, so a script gets a copy that is an ordinary instance.
        (EngineModule, [module, Value::None]) if let Some(HeapData::Module(module)) = vm.data(module) => {
            let name = (vm.text("__name__"), vm.text(module.name_str(vm.interns)));
            let pairs = iter::once(name)
                .chain(module.attrs().iter().map(|(key, value)| (vm.own(key), vm.own(value))))
                .collect();
            let names = vm.dict(pairs)?.ref_id();
            let copy = vm.new_builtin_instance(Type::Module, Body::Plain);
            vm.instance_mut(copy).dict = names;
            answer(Value::Ref(copy))
        }
        (AdditionNames, [module]) => {
            let mut names: Vec<_> =
                library().additions.get(module.to_str(vm)?).into_iter().flat_map(|it| it.keys().copied()).collect();
            names.sort_unstable();
            answer(vm.texts(names))
        }
        (Addition, [module, name]) => {
            let key = library().additions.get(module.to_str(vm)?).and_then(|names| names.get(name.to_str(vm).ok()?));
            key.map_or(Ok(None), |key| vm.definition(key).and_then(|value| answer(vm.own(&value))))
        }
        (BuiltinNames, []) => {
            use strum::VariantNames;
            let engine = [
                BuiltinsFunctions::VARIANTS,
                ExcType::VARIANTS,
                Type::VARIANTS,
                &["iter", "Ellipsis", "NotImplemented"],
            ];
            let engine = engine
                .into_iter()
                .flatten()
                .copied()
                .filter(|it| !it.contains('.') && Builtins::value_from_name(it).is_some());
            let names: std::collections::BTreeSet<_> = engine.chain(library().builtins.keys().copied()).collect();
            answer(vm.texts(names))
        }
        (Builtin, [name, default]) => {
            let builtin = vm.builtin_named(&vm.string(name)?)?;
            answer(vm.own(builtin.as_ref().unwrap_or(default)))
        }
        (LoadedModules | FeedState, []) => {
            let language = &vm.heap.language;
            let known = if intrinsic == FeedState { language.feed_state } else { language.modules };
            let dict = known.unwrap_or_else(|| vm.heap.allocate(HeapData::Dict(Dict::new())));
            let language = &mut vm.heap.language;
            *(if intrinsic == FeedState { &mut language.feed_state } else { &mut language.modules }) = Some(dict);
            answer(vm.own_id(dict))
        }
        (CallerInfo, [what, Value::Int(depth)]) => {
            caller_info(vm, &vm.string(what)?, usize::try_from(*depth).unwrap_or(0))
        }
        (ScriptVariables, []) => {
            let variables =
                vm.global_names.names().iter().zip(&vm.globals).filter(|(_, value)| !matches!(value, Value::Undefined));
            let pairs = variables.map(|(name, value)| (Value::InternString(*name), vm.own(value))).collect();
            answer(vm.dict(pairs)?)
        }
        (ScriptVariable, [name, default]) => {
            let slot =
                name.to_str(vm).ok().and_then(|name| vm.global_names.get(vm.interns.get_string_id_by_name(name)?));
            let value = slot.map(|slot| &vm.globals[slot.index()]).filter(|value| !matches!(value, Value::Undefined));
            answer(vm.own(value.unwrap_or(default)))
        }
        (SetScriptVariable, [name, new @ ..]) => {
            let name = vm.intern(name.to_str(vm)?);
            let slot =
                vm.global_names.ensure_slot(name, CodeRange::default()).map_err(|error| error.into_run_error(""))?;
            vm.globals.resize_with(vm.global_names.len(), || Value::Undefined);
            vm.set_global_slot(slot.as_u16(), new.first().map_or(Value::Undefined, |new| vm.own(new)));
            answer(Value::None)
        }
        _ => Ok(None),
    }
}

fn compile_script(
    vm: &mut VM<'_>,
    text: Arc<str>,
    name: &str,
    mode: Mode,
    scope: Option<HeapId>,
    has_locals: bool,
) -> RunResult<Value> {
    // A loop may evaluate one formula for each of very many rows, and a session keeps all that it compiles.
    let key = (Arc::clone(&text), [mode == Mode::Eval, scope.is_some(), has_locals]);
    let known = vm.heap.language.snippets.get(&key).copied().filter(|_| name == SNIPPET_NAME);
    let function = known.map_or_else(|| add_script(vm, text, name, mode, scope.is_some(), has_locals), Ok)?;
    if known.is_none() && name == SNIPPET_NAME {
        let snippets = &mut vm.heap.language.snippets;
        if snippets.len() == MAX_SNIPPETS {
            snippets.clear();
        }
        snippets.insert(key, function);
    }
    scope.inspect(|scope| vm.heap.inc_ref(*scope));
    Ok(vm.allocate(HeapData::Closure(Closure::without_cells(function, scope))))
}

fn add_script(
    vm: &mut VM<'_>,
    text: Arc<str>,
    name: &str,
    mode: Mode,
    has_scope: bool,
    has_locals: bool,
) -> RunResult<crate::intern::FunctionId> {
    source_nesting_exception(&text, name, vm.env.options.source_scan_threshold)?;
    let mut interns = CompileInterns::new(vm.interns);
    let filename = if name == SNIPPET_NAME { interns.add_eval_source(Arc::clone(&text)) } else { interns.intern(name) };
    let known_names = vm.global_names.len();
    let globals = if has_scope { Globals::Dict } else { Globals::Slots(vm.global_names) };
    let source = Source { text: &text, filename, mode, origin: Origin::Script, globals, has_locals };
    let function = compiler::compile_function(source, &mut interns).map_err(|error| {
        vm.global_names.truncate(known_names);
        match error.into_run_error(&text) {
            RunError::Exc(ref raise) if let Some(message) = raise.exc.arg() => SimpleException::new_msg(
                raise.exc.exc_type(),
                message.replace("(<string>, line", &format!("({name}, line")),
            )
            .into(),
            other => other,
        }
    })?;
    interns.commit();
    vm.globals.resize_with(vm.global_names.len(), || Value::Undefined);
    if name != SNIPPET_NAME {
        vm.heap.language.add_source(name.to_owned(), SourceFile { shown_as: name.to_owned(), text });
    }
    Ok(function)
}

fn caller_info(vm: &mut VM<'_>, what: &str, depth: usize) -> Answer {
    if what == "may_import" {
        return answer(!vm.heap.language.lacks_supplied_modules);
    }
    // Each frame is where the one above it was called from.
    let frames = vm.suspended_frames.iter().chain([&vm.current_frame]).rev();
    let offsets = iter::once(vm.current_offset()).chain(frames.clone().map(|frame| frame.call_offset));
    // The library's modules keep no places.
    let is_skipped = |id| {
        vm.interns.is_internal_function(id)
            || (what == "place" && vm.info_of(id).is_some_and(|info| info.origin == Origin::Module))
    };
    let mut callers = frames.zip(offsets).filter(|(it, _)| !it.function_id.is_some_and(is_skipped));
    let Some((frame, offset)) = callers.nth(depth) else { return answer(Value::None) };
    drop(callers);
    let body =
        frame.function_id.map_or(CodeBody::Module, |id| vm.info_of(id).map_or(CodeBody::Function, |info| info.body));
    match what {
        "globals" => answer(
            frame.namespace.as_deref().and_then(FrameNamespace::dict_globals).map_or(Value::None, |it| vm.own_id(it)),
        ),
        "place" => {
            let position =
                offset.and_then(|offset| frame.code.location_for_offset(offset as usize)).map(|entry| entry.range());
            answer(
                position.map_or(Value::None, |position| vm.describe_place(position, vm.frame_name(frame.function_id))),
            )
        }
        "locals" if body == CodeBody::Namespace => answer(vm.own(&vm.stack[frame.stack_base()])),
        "locals" => {
            let variables = (0..frame.locals_count).filter_map(|slot| {
                let name = frame
                    .code
                    .local_name(slot)
                    .filter(|name| ![StringId::EMPTY, StringId::default()].contains(name))?;
                Some((Value::InternString(name), vm.own(&vm.variable(frame.stack_base() + usize::from(slot))?)))
            });
            let variables: Vec<_> = variables.collect();
            // The top level has variables of its own only inside a comprehension.
            if body == CodeBody::Module && variables.is_empty() {
                answer(Value::None)
            } else {
                answer(vm.dict(variables)?)
            }
        }
        _ => Ok(None),
    }
}
