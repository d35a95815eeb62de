//! A session as bytes: the interpreter's dump, our notes in CBOR, and the length of the notes as four bytes.

use monty::{Dump, MontyRepl, ReplProgress, Session as Dumped, SessionRef};
use monty_types::{AssertMessageAnnotations, CompileOptions, ResourceTracker};

use crate::notes::Notes;

#[derive(Default)]
pub enum State {
    #[default]
    Empty,
    Idle(Box<MontyRepl>),
    Paused(Box<ReplProgress>),
}

impl State {
    pub fn fresh() -> Self {
        // The interpreter's richer `assert` messages would differ from CPython's.
        let options =
            CompileOptions { assert_message_annotations: AssertMessageAnnotations::Off, ..CompileOptions::default() };
        Self::Idle(Box::new(MontyRepl::new("main.py", ResourceTracker::default(), options)))
    }

    pub fn tracker_mut(&mut self) -> Option<&mut ResourceTracker> {
        match self {
            Self::Empty => None,
            Self::Idle(repl) => Some(repl.tracker_mut()),
            Self::Paused(progress) => Some(progress.tracker_mut()),
        }
    }
}

pub fn dump(state: &mut State, notes: &Notes) -> Result<Vec<u8>, String> {
    // Limits come with each turn, and a 64-bit one would not load on wasm.
    if let Some(tracker) = state.tracker_mut() {
        *tracker = ResourceTracker::default();
    }
    let state = match state {
        State::Empty => return Err("there is no session".into()),
        State::Idle(repl) => SessionRef::Idle(repl),
        State::Paused(progress) => SessionRef::Suspended(progress),
    };
    let mut bytes = monty::dump("", None, &[], state).map_err(|error| error.to_string())?;
    let notes = minicbor_serde::to_vec(notes).map_err(|error| error.to_string())?;
    bytes.extend_from_slice(&notes);
    bytes.extend_from_slice(&(notes.len() as u32).to_le_bytes());
    Ok(bytes)
}

pub fn load(bytes: &[u8]) -> Result<(State, Notes), String> {
    const CUT_SHORT: &str = "the checkpoint is cut short";
    let (rest, length) = bytes.split_last_chunk().ok_or(CUT_SHORT)?;
    let (dump, notes) = rest.split_at(rest.len().checked_sub(u32::from_le_bytes(*length) as usize).ok_or(CUT_SHORT)?);
    let mut notes: Notes = minicbor_serde::from_slice(notes).map_err(|error| error.to_string())?;
    let mut state = match Dump::load(dump).map_err(|error| error.to_string())?.state {
        Dumped::Idle(repl) => State::Idle(repl),
        Dumped::Suspended(progress) => State::Paused(progress),
        Dumped::Running(_) => return Err("the checkpoint is not of a session".into()),
    };
    if let Some(old) = &mut notes.format_one {
        old.open(&mut state);
    }
    Ok((state, notes))
}
