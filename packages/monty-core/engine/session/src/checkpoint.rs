//! A session as bytes: the interpreter's dump, our notes in CBOR, and the length of the notes as four bytes.
//!
//! Records of later changes may follow. Each is the changes, the notes and their length, its own length, and `MORE`.

use monty::{Dump, MontyRepl, ReplProgress, Session as Dumped, SessionRef, language::Baseline};
use monty_types::{AssertMessageAnnotations, CompileOptions, ResourceTracker};

use crate::notes::Notes;

/// No notes are as long as these bytes would say.
const MORE: [u8; 4] = *b"more";
/// A smaller session is as quick to dump whole.
const SMALLEST_TRACKED_BYTES: usize = 8 * 1024;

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

    pub fn set_time_slice(&mut self, slice: Option<std::time::Duration>) {
        match self {
            Self::Empty => {}
            Self::Idle(repl) => repl.set_time_slice(slice),
            Self::Paused(progress) => progress.set_time_slice(slice),
        }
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
    append_notes(&mut bytes, notes)?;
    Ok(bytes)
}

fn append_notes(bytes: &mut Vec<u8>, notes: &Notes) -> Result<(), String> {
    let notes = minicbor_serde::to_vec(notes).map_err(|error| error.to_string())?;
    bytes.extend_from_slice(&notes);
    bytes.extend_from_slice(&(notes.len() as u32).to_le_bytes());
    Ok(())
}

/// Splits off a part that is followed by its length.
fn split_last_part(bytes: &[u8]) -> Result<(&[u8], &[u8]), String> {
    let split = |(rest, length): (&[u8], &[u8; 4])| rest.len().checked_sub(u32::from_le_bytes(*length) as usize);
    let start = bytes.split_last_chunk().and_then(split).ok_or("the checkpoint is cut short")?;
    Ok(bytes[..bytes.len() - 4].split_at(start))
}

/// The checkpoint that the host holds, which the next one can add to.
pub struct Committed {
    baseline: Baseline,
    whole_bytes: usize,
    added_bytes: usize,
    /// The most that the session has held since the whole dump.
    most_heap_bytes: u64,
}

impl Committed {
    fn track(state: &mut State, notes: &Notes, whole_bytes: usize, added_bytes: usize) -> Option<Self> {
        // The upgrade from format 1 changes a session as it loads.
        let is_worthwhile = whole_bytes >= SMALLEST_TRACKED_BYTES && notes.format_one.is_none();
        let (State::Idle(repl), true) = (state, is_worthwhile) else { return None };
        Some(Self { baseline: repl.track_changes().ok()?, whole_bytes, added_bytes, most_heap_bytes: notes.heap_bytes })
    }

    /// Whether the changes come to at most `most` bytes, and leave the checkpoint near the size of a whole one.
    pub fn can_add(&self, state: &State, notes: &Notes, most: usize) -> bool {
        let State::Idle(repl) = state else { return false };
        let room = most.min((self.whole_bytes / 2).saturating_sub(self.added_bytes));
        notes.heap_bytes >= self.most_heap_bytes / 2 && repl.changed_bytes(room) < room
    }
}

/// The bytes for the host to add to its checkpoint if they end in `MORE`, and otherwise to keep in its place.
pub fn commit(state: &mut State, notes: &Notes, committed: &mut Option<Committed>) -> Result<Vec<u8>, String> {
    let last = committed.take().filter(|last| last.can_add(state, notes, usize::MAX));
    let (Some(mut last), State::Idle(repl)) = (last, &mut *state) else {
        let bytes = dump(state, notes)?;
        *committed = Committed::track(state, notes, bytes.len(), 0);
        return Ok(bytes);
    };
    let mut bytes = repl.dump_changes(&mut last.baseline).map_err(|error| error.to_string())?;
    append_notes(&mut bytes, notes)?;
    bytes.extend((bytes.len() as u32).to_le_bytes().into_iter().chain(MORE));
    last.added_bytes += bytes.len();
    last.most_heap_bytes = last.most_heap_bytes.max(notes.heap_bytes);
    *committed = Some(last);
    Ok(bytes)
}

pub fn load(bytes: &[u8]) -> Result<(State, Notes, Option<Committed>), String> {
    let (mut whole, mut records) = (bytes, Vec::new());
    while let Some(rest) = whole.strip_suffix(&MORE) {
        let record;
        (whole, record) = split_last_part(rest)?;
        records.push(split_last_part(record)?);
    }
    let (dump, first_notes) = split_last_part(whole)?;
    let notes = records.first().map_or(first_notes, |(_, notes)| notes);
    let mut notes: Notes = minicbor_serde::from_slice(notes).map_err(|error| error.to_string())?;
    let mut state = match Dump::load(dump).map_err(|error| error.to_string())?.state {
        Dumped::Idle(repl) => State::Idle(repl),
        Dumped::Suspended(progress) => State::Paused(progress),
        Dumped::Running(_) => return Err("the checkpoint is not of a session".into()),
    };
    if !records.is_empty() {
        let State::Idle(repl) = &mut state else { return Err("the checkpoint has changes to a paused run".into()) };
        repl.apply_changes(records.iter().rev().map(|(changes, _)| *changes)).map_err(|error| error.to_string())?;
    }
    if let Some(old) = &mut notes.format_one {
        old.open(&mut state);
    }
    let committed = Committed::track(&mut state, &notes, whole.len(), bytes.len() - whole.len());
    Ok((state, notes, committed))
}
