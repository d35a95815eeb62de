//! The statements that surround the code being compiled, and how `return`, `break` and `continue` leave them.

use ruff_python_ast::{Expr, Stmt};

use super::{Compiled, Compiler};
use crate::bytecode::{
    builder::{JumpLabel, JumpTarget, Offset},
    code::HandlerKind,
    op::Opcode,
};

/// A `finally` is compiled once for each way out of it, which nesting multiplies.
const MAX_FINALLY_COPIES: u16 = 1024;

pub(super) enum Block<'a> {
    Loop {
        start: JumpTarget,
        breaks: Vec<JumpLabel>,
        has_iterator: bool,
    },
    Protected(Region, Exit<'a>),
    /// An exception is being handled. In an `except*` clause, nothing may jump out.
    Handling {
        is_group: bool,
    },
}

/// What leaving a protected region does.
#[derive(Clone, Copy)]
pub(super) enum Exit<'a> {
    Nothing,
    Finally(&'a [Stmt]),
    Unbind(&'a str),
    Manager { is_async: bool },
}

/// Code whose exceptions go to one handler. It has gaps where it is left early.
pub(super) struct Region {
    ranges: Vec<(Offset, Offset)>,
    start: Offset,
    /// A region that nothing reaches has none, and no handler.
    depth: Option<u16>,
    handled: u16,
}

impl<'a> Compiler<'a, '_> {
    /// Compiles `body` as a region, whose handler will keep all but `extra` of the values that are now on the stack.
    pub(super) fn protect(
        &mut self,
        exit: Exit<'a>,
        extra: u16,
        body: impl FnOnce(&mut Self) -> Compiled,
    ) -> Compiled<Region> {
        let handled = self.frame.blocks.iter().filter(|block| matches!(block, Block::Handling { .. })).count();
        let region = Region {
            ranges: Vec::new(),
            start: self.frame.code.current_offset(),
            depth: self.frame.code.stack_depth().map(|depth| depth - extra),
            handled: u16::try_from(handled).expect("nesting is limited"),
        };
        self.frame.blocks.push(Block::Protected(region, exit));
        body(self)?;
        let Some(Block::Protected(mut region, _)) = self.frame.blocks.pop() else { unreachable!("blocks nest") };
        region.ranges.push((region.start, self.frame.code.current_offset()));
        Ok(region)
    }

    /// Starts a region's handler, after code that does not fall through. `Consuming` puts the exception on the stack.
    pub(super) fn begin_handler(&mut self, region: &Region, kind: HandlerKind) -> Compiled {
        let Some(depth) = region.depth else { return Ok(()) };
        let handler = self.frame.code.current_offset();
        for (start, end) in region.ranges.iter().filter(|(start, end)| start != end) {
            self.frame.code.add_exception_entry(*start, *end, handler, depth, region.handled, kind)?;
        }
        self.frame.code.new_code_region(depth + u16::from(kind == HandlerKind::Consuming));
        Ok(())
    }

    pub(super) fn handling<T>(&mut self, is_group: bool, body: impl FnOnce(&mut Self) -> Compiled<T>) -> Compiled<T> {
        self.frame.blocks.push(Block::Handling { is_group });
        let result = body(self)?;
        self.frame.blocks.pop();
        Ok(result)
    }

    /// Compiles a loop's body and the jump back, and gives the jumps of its `break`s.
    pub(super) fn loop_body(
        &mut self,
        start: JumpTarget,
        has_iterator: bool,
        body: &'a [Stmt],
    ) -> Compiled<Vec<JumpLabel>> {
        self.frame.blocks.push(Block::Loop { start, breaks: Vec::new(), has_iterator });
        self.statements(body)?;
        self.frame.code.emit_jump_to(Opcode::Jump, start)?;
        let Some(Block::Loop { breaks, .. }) = self.frame.blocks.pop() else { unreachable!("blocks nest") };
        Ok(breaks)
    }

    pub(super) fn land(&mut self, jumps: impl IntoIterator<Item = JumpLabel>) -> Compiled {
        jumps.into_iter().try_for_each(|jump| self.frame.code.patch_jump(jump))
    }

    pub(super) fn run_exit(&mut self, exit: Exit<'a>) -> Compiled {
        match exit {
            Exit::Nothing => Ok(()),
            Exit::Finally(body) => {
                self.frame.finally_copies += 1;
                if self.frame.finally_copies > MAX_FINALLY_COPIES {
                    return Err(self.error(format!("too many inline finally copies; maximum is {MAX_FINALLY_COPIES}")));
                }
                self.statements(body)
            }
            Exit::Unbind(name) => {
                self.emit(Opcode::LoadNone)?;
                self.store_name(name)?;
                self.delete_name(name)
            }
            Exit::Manager { is_async } => {
                (0..3).try_for_each(|_| self.emit(Opcode::LoadNone))?;
                self.frame.code.emit_u8(Opcode::CallFunction, 3)?;
                if is_async {
                    self.await_top()?;
                }
                self.emit(Opcode::Pop)
            }
        }
    }

    /// Leaves the blocks from `depth` inward, and then compiles the jump out of them.
    fn leave<T>(&mut self, depth: usize, jump: impl FnOnce(&mut Self) -> Compiled<T>) -> Compiled<T> {
        let mut left = Vec::new();
        while self.frame.blocks.len() > depth {
            let mut block = self.frame.blocks.pop().expect("the length was checked");
            match &mut block {
                Block::Loop { has_iterator: true, .. } => self.emit(Opcode::Pop)?,
                Block::Loop { .. } => {}
                Block::Handling { is_group: false } => self.emit(Opcode::ClearException)?,
                Block::Handling { is_group: true } => {
                    return Err(self.error("'break', 'continue' and 'return' cannot appear in an except* block"));
                }
                Block::Protected(region, exit) => {
                    region.ranges.push((region.start, self.frame.code.current_offset()));
                    self.run_exit(*exit)?;
                }
            }
            left.push(block);
        }
        let result = jump(self)?;
        for mut block in left.into_iter().rev() {
            if let Block::Protected(region, _) = &mut block {
                region.start = self.frame.code.current_offset();
            }
            self.frame.blocks.push(block);
        }
        Ok(result)
    }

    fn innermost_loop(&self, problem: &'static str) -> Compiled<(usize, JumpTarget)> {
        let found = self.frame.blocks.iter().enumerate().rev().find_map(|(depth, block)| match block {
            Block::Loop { start, .. } => Some((depth, *start)),
            _ => None,
        });
        found.ok_or_else(|| self.error(problem))
    }

    pub(super) fn break_loop(&mut self) -> Compiled {
        let (depth, _) = self.innermost_loop("'break' outside loop")?;
        let jump = self.leave(depth, |compiler| compiler.frame.code.emit_jump(Opcode::Jump))?;
        if let Block::Loop { breaks, .. } = &mut self.frame.blocks[depth] {
            breaks.push(jump);
        }
        Ok(())
    }

    pub(super) fn continue_loop(&mut self) -> Compiled {
        let (depth, start) = self.innermost_loop("'continue' not properly in loop")?;
        self.leave(depth + 1, |compiler| compiler.frame.code.emit_jump_to(Opcode::Jump, start))
    }

    pub(super) fn return_value(&mut self, value: Option<&'a Expr>) -> Compiled {
        self.optional(value)?;
        // Returning clears the stack, so only the blocks that have more to do need leaving.
        let Some(depth) = self.frame.blocks.iter().position(|block| !matches!(block, Block::Loop { .. })) else {
            return self.emit(Opcode::ReturnValue);
        };
        self.hold(|compiler, slot| {
            compiler.leave(depth, |compiler| {
                compiler.frame.code.emit_load_local(slot)?;
                compiler.emit(Opcode::ReturnValue)
            })
        })
    }
}
