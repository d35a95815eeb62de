//! Reads, assigns and deletes names and other targets.

use ruff_python_ast::Expr;

use super::{
    Compiled, Compiler, Globals,
    scopes::{Place, ScopeId},
};
use crate::{
    args::Signature,
    bytecode::op::{NAME_CALLABLE, NAME_GLOBAL_ONLY, Opcode},
    intern::StringId,
    parse::CodeRange,
    value::Value,
};

/// The mapping of a class body or of `exec` is the frame's first argument.
const NAMESPACE_SLOT: u16 = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    Load,
    /// A name that is called and that nothing defines is taken to be a host function.
    LoadToCall,
    Store,
    Delete,
}

impl<'a> Compiler<'a, '_> {
    fn new_slot(&mut self, name: StringId) -> Compiled<u16> {
        let slot = self.frame.slot_count;
        self.frame.slot_count = slot.checked_add(1).ok_or_else(|| self.error("function has too many variables"))?;
        self.frame.code.register_local_name(slot, name);
        Ok(slot)
    }

    pub(super) fn slot(&mut self, scope: ScopeId, name: &str) -> Compiled<u16> {
        let key = (scope, name.to_owned());
        if let Some(slot) = self.frame.slots.get(&key) {
            return Ok(*slot);
        }
        let id = self.interns.intern(name);
        let slot = self.new_slot(id)?;
        self.frame.slots.insert(key, slot);
        Ok(slot)
    }

    /// Gives the frame one argument with no name, in its first slot.
    pub(super) fn namespace_parameter(&mut self) -> Compiled<Signature> {
        self.new_slot(StringId::EMPTY)?;
        Ok(Signature::new(Vec::new(), 0, vec![StringId::EMPTY], 0, None, Vec::new(), Vec::new(), None))
    }

    /// Moves the top of the stack to a nameless variable, which `use_it` may read.
    pub(super) fn hold<T>(&mut self, use_it: impl FnOnce(&mut Self, u16) -> Compiled<T>) -> Compiled<T> {
        let slot = match self.frame.spare_slots.pop() {
            Some(slot) => slot,
            None => self.new_slot(StringId::EMPTY)?,
        };
        self.frame.code.emit_store_local(slot)?;
        let result = use_it(self, slot)?;
        self.frame.spare_slots.push(slot);
        Ok(result)
    }

    /// Makes the cells of a scope that is being entered. A parameter's value moves into its cell.
    pub(super) fn make_cells(&mut self, scope: ScopeId, parameters: u16) -> Compiled {
        for name in self.scopes[scope].cells.clone() {
            let slot = self.slot(scope, &name)?;
            if slot < parameters {
                self.frame.code.emit_load_local(slot)?;
            }
            self.emit(Opcode::BuildCell)?;
            self.frame.code.emit_store_local(slot)?;
            if slot < parameters {
                self.frame.code.emit_u16(Opcode::StoreCell, slot)?;
            }
        }
        Ok(())
    }

    /// Compiles a scope that runs in the current frame, and then unbinds its variables.
    pub(super) fn inline_scope(&mut self, scope: ScopeId, body: impl FnOnce(&mut Self) -> Compiled) -> Compiled {
        let outer = std::mem::replace(&mut self.frame.scope, scope);
        self.make_cells(scope, 0)?;
        body(self)?;
        for name in self.scopes[scope].bound.clone() {
            let slot = self.slot(scope, &name)?;
            self.clear_slot(slot)?;
        }
        self.frame.scope = outer;
        Ok(())
    }

    fn clear_slot(&mut self, slot: u16) -> Compiled {
        if let Ok(slot) = u8::try_from(slot) {
            return self.frame.code.emit_u8(Opcode::DeleteLocal, slot);
        }
        self.load_constant(Value::Undefined)?;
        self.frame.code.emit_store_local(slot)
    }

    pub(super) fn load_name(&mut self, name: &str) -> Compiled {
        self.name(name, Access::Load)
    }

    pub(super) fn load_name_to_call(&mut self, name: &str) -> Compiled {
        self.name(name, Access::LoadToCall)
    }

    pub(super) fn store_name(&mut self, name: &str) -> Compiled {
        self.name(name, Access::Store)
    }

    pub(super) fn delete_name(&mut self, name: &str) -> Compiled {
        self.name(name, Access::Delete)
    }

    fn name(&mut self, name: &str, access: Access) -> Compiled {
        let name = self.scopes.mangle(self.frame.scope, name);
        match self.scopes.resolve(self.frame.scope, &name) {
            Place::Variable(scope) => self.variable(scope, &name, access),
            Place::Global => self.global(&name, access),
            Place::Namespace(fallback) => self.namespace_name(&name, fallback, access),
        }
    }

    fn variable(&mut self, scope: ScopeId, name: &str, access: Access) -> Compiled {
        let slot = self.slot(scope, name)?;
        let is_cell = self.scopes[scope].cells.contains(name);
        match access {
            Access::Load | Access::LoadToCall if is_cell => self.frame.code.emit_u16(Opcode::LoadCell, slot),
            Access::Load | Access::LoadToCall => self.frame.code.emit_load_local(slot),
            Access::Store if is_cell => self.frame.code.emit_u16(Opcode::StoreCell, slot),
            Access::Store => self.frame.code.emit_store_local(slot),
            Access::Delete => {
                // Reading it first raises the error for a variable that has no value.
                self.variable(scope, name, Access::Load)?;
                self.emit(Opcode::Pop)?;
                if is_cell { self.frame.code.emit_u16(Opcode::DeleteCell, slot) } else { self.clear_slot(slot) }
            }
        }
    }

    fn global(&mut self, name: &str, access: Access) -> Compiled {
        let id = self.interns.intern(name);
        match &mut self.source.globals {
            Globals::Slots(names) => {
                let slot = names.ensure_slot(id, CodeRange::default());
                let slot = slot.map_err(|_| self.error("module uses too many distinct names"))?.as_u16();
                match access {
                    Access::Load => self.frame.code.emit_u16(Opcode::LoadGlobal, slot),
                    Access::LoadToCall => self.frame.code.emit_load_global_callable(slot, id),
                    Access::Store => self.frame.code.emit_u16(Opcode::StoreGlobal, slot),
                    Access::Delete => self.frame.code.emit_u16(Opcode::DeleteGlobal, slot),
                }
            }
            Globals::Dict => {
                let (opcode, flag) = match access {
                    Access::Load => (Opcode::LoadName, 0),
                    Access::LoadToCall => (Opcode::LoadName, NAME_CALLABLE),
                    Access::Store => (Opcode::StoreName, 0),
                    Access::Delete => (Opcode::DeleteName, 0),
                };
                self.frame.code.emit_name_op(opcode, 0, id, NAME_GLOBAL_ONLY | flag)
            }
            Globals::Lazy(file) if matches!(access, Access::Load | Access::LoadToCall) => {
                let key = file.key_of(name);
                self.emit_named(Opcode::LoadDefinition, &key)
            }
            Globals::Lazy(_) => Err(self.error("a file that loads by definition cannot change its globals")),
        }
    }

    fn namespace_name(&mut self, name: &str, fallback: Option<ScopeId>, access: Access) -> Compiled {
        self.frame.code.emit_load_local(NAMESPACE_SLOT)?;
        self.load_text(name)?;
        match access {
            Access::Store => self.emit(Opcode::StoreSubscr),
            Access::Delete => {
                self.call_definition("core.scopes.delete_name", 2)?;
                self.emit(Opcode::Pop)
            }
            Access::Load | Access::LoadToCall => {
                self.call_definition("_interpreter.find_name", 2)?;
                let missing = self.take_if_found()?;
                let end = self.frame.code.emit_jump(Opcode::Jump)?;
                self.frame.code.patch_jump(missing)?;
                self.emit(Opcode::Pop)?;
                match fallback {
                    Some(scope) => self.variable(scope, name, access)?,
                    None => self.global(name, access)?,
                }
                self.frame.code.patch_jump(end)
            }
        }
    }

    /// For a result that is a tuple of one value, or `None`. The jump is taken, with `None` left, if there is no value.
    pub(super) fn take_if_found(&mut self) -> Compiled<crate::bytecode::builder::JumpLabel> {
        self.emit(Opcode::Dup)?;
        let missing = self.frame.code.emit_jump(Opcode::JumpIfFalse)?;
        self.frame.code.emit_u8(Opcode::UnpackSequence, 1)?;
        Ok(missing)
    }

    pub(super) fn emit_attribute(&mut self, opcode: Opcode, name: &str) -> Compiled {
        let name = self.scopes.mangle(self.frame.scope, name);
        self.emit_named(opcode, &name)
    }

    /// Assigns the top of the stack.
    pub(super) fn store(&mut self, target: &'a Expr) -> Compiled {
        match target {
            Expr::Name(name) => self.store_name(&name.id),
            Expr::Attribute(attribute) => {
                self.expression(&attribute.value)?;
                self.locate(target);
                self.emit_attribute(Opcode::StoreAttr, &attribute.attr)
            }
            Expr::Subscript(subscript) => {
                self.expression(&subscript.value)?;
                self.expression(&subscript.slice)?;
                self.locate(target);
                self.emit(Opcode::StoreSubscr)
            }
            Expr::Tuple(tuple) => self.unpack(target, &tuple.elts),
            Expr::List(list) => self.unpack(target, &list.elts),
            _ => {
                self.locate(target);
                Err(self.error("starred assignment target must be in a list or tuple"))
            }
        }
    }

    fn unpack(&mut self, whole: &'a Expr, targets: &'a [Expr]) -> Compiled {
        self.locate(whole);
        let count = u8::try_from(targets.len()).map_err(|_| {
            self.error(format!("too many targets in tuple unpacking ({}); maximum is 255", targets.len()))
        })?;
        let mut stars = (0..count).filter(|index| targets[usize::from(*index)].is_starred_expr());
        match (stars.next(), stars.next()) {
            (None, _) => self.frame.code.emit_u8(Opcode::UnpackSequence, count)?,
            (Some(star), None) => self.frame.code.emit_u8_u8(Opcode::UnpackEx, star, count - star - 1)?,
            _ => return Err(self.error("multiple starred expressions in assignment")),
        }
        targets.iter().try_for_each(|target| self.store(target.as_starred_expr().map_or(target, |it| &it.value)))
    }

    pub(super) fn delete(&mut self, target: &'a Expr) -> Compiled {
        self.locate(target);
        let key = match target {
            Expr::Name(name) => return self.delete_name(&name.id),
            Expr::Tuple(tuple) => return tuple.elts.iter().try_for_each(|it| self.delete(it)),
            Expr::List(list) => return list.elts.iter().try_for_each(|it| self.delete(it)),
            Expr::Attribute(attribute) => {
                self.expression(&attribute.value)?;
                let name = self.scopes.mangle(self.frame.scope, &attribute.attr);
                self.load_text(&name)?;
                "core.attributes.delattr"
            }
            Expr::Subscript(subscript) => {
                self.expression(&subscript.value)?;
                self.expression(&subscript.slice)?;
                "core.operators.delete_item"
            }
            _ => return Err(self.error("cannot delete this expression")),
        };
        self.locate(target);
        self.call_definition(key, 2)?;
        self.emit(Opcode::Pop)
    }
}
