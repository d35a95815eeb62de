//! The messages between host and session, in postcard's encoding. `src/wire` in the TypeScript is the other end,
//! and depends on the order of every field and variant here. A change needs a new `PROTOCOL_VERSION`.
//!
//! A value is a `monty.v1.Arena` protobuf message whose last node is the root.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

pub const PROTOCOL_VERSION: u32 = 2;
/// What comes before the text of the Python library. No other request starts with this byte.
pub const LIBRARY_MARK: u8 = 0xFF;

#[derive(Deserialize)]
pub struct Request<'a> {
    #[serde(borrow)]
    pub load: Load<'a>,
    pub budget: Budget,
    pub action: Action<'a>,
}

/// What the session is to hold before the action starts.
#[derive(Deserialize)]
pub enum Load<'a> {
    Keep,
    Fresh,
    Checkpoint(&'a [u8]),
}

/// What this turn may use. Floats, so that a lifted limit is plain infinity.
#[derive(Clone, Copy, Deserialize)]
pub struct Budget {
    pub cpu_ms: f64,
    pub memory_bytes: f64,
    pub value_bytes: f64,
    /// How much more output is to be sent whole.
    pub stream_bytes: f64,
    /// How much of the end of each stream is kept after that.
    pub tail_bytes: f64,
    pub recursion_depth: u32,
    /// When a feed ends with a heap smaller than this, its checkpoint travels with the reply.
    pub inline_checkpoint_bytes: u32,
}

impl Budget {
    pub fn cpu_time(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(self.cpu_ms.max(0.0) / 1000.0).ok()
    }
}

#[derive(Deserialize)]
pub enum Action<'a> {
    #[serde(borrow)]
    Feed(Feed<'a>),
    /// Answers the call or the name lookup at which the session is paused.
    Answer(Outcome<'a>),
    /// Answers a call that is awaited at once, with no round trip for its future.
    AnswerAwaited(Outcome<'a>),
    /// Resolves futures, by call id.
    Settle(Vec<(u32, Outcome<'a>)>),
    /// Ends the feed with a `RuntimeError` that Python cannot catch.
    Abort(&'a str),
    Dump,
    Inspect(Query<'a>),
    DetectContinuation(&'a str),
    /// Only loads, and tells whether the session is paused.
    Probe,
    /// As `Dump`, for the state that the host will roll back to. It may give only what has changed since the last.
    Commit,
}

#[derive(Deserialize)]
pub struct Feed<'a> {
    pub source: &'a str,
    pub script_name: &'a str,
    /// A dict of names, or nothing.
    pub inputs: &'a [u8],
    pub clock: Clock,
    pub timezone: Option<&'a str>,
    /// An int, a float or a str, or nothing.
    pub random_seed: &'a [u8],
    pub cwd: &'a str,
    /// Whether the script may import the modules that we supply.
    pub compat: bool,
    /// The names of the host functions that hide a builtin, with spaces between.
    pub hiding: &'a str,
}

#[derive(Deserialize)]
pub enum Clock {
    System,
    Host,
    FrozenAtMs(f64),
}

#[derive(Deserialize)]
pub enum Outcome<'a> {
    Value(&'a [u8]),
    Raise { kind: &'a str, message: &'a str },
    Missing,
    Future,
}

#[derive(Deserialize)]
pub enum Query<'a> {
    Names,
    /// A list that holds the value, or is empty.
    Variable(&'a str),
    /// Name, type and preview of each. Without `run_repr`, no code of the user's runs.
    Variables {
        run_repr: bool,
    },
}

#[derive(Serialize)]
pub enum Event<'a> {
    /// `skipped` bytes of this stream were dropped just before `text`.
    Print {
        stderr: bool,
        skipped: u64,
        text: &'a str,
    },
    Reply {
        cpu_ms: f64,
        peak_bytes: u64,
        heap_bytes: u64,
        body: Body,
    },
    /// The turn has allocated this much so far. It is sent at each doubling.
    Grown {
        bytes: u64,
    },
}

#[derive(Serialize)]
pub enum Body {
    Call(Call),
    Lookup(String),
    /// Every task waits for a future.
    Blocked,
    /// `checkpoint` is empty unless it is small. `text` is the value's `repr`, if the host cannot work that out.
    Returned {
        value: ByteBuf,
        text: Option<String>,
        checkpoint: ByteBuf,
    },
    Raised {
        exception: Exception,
        checkpoint: ByteBuf,
    },
    /// The heap is not to be trusted after this.
    LimitHit {
        limit: Limit,
        exception: Option<Exception>,
    },
    Checkpoint(ByteBuf),
    Value(ByteBuf),
    /// The request made no sense, and nothing ran.
    Refused(String),
    /// The run has had its slice of time. It goes on at a `Settle` with no outcomes.
    Yielded,
}

#[derive(Serialize)]
pub struct Call {
    pub id: u32,
    pub name: String,
    /// A tuple of the positional arguments and a dict of the keywords.
    pub arguments: ByteBuf,
    pub is_os: bool,
    /// The source needs an awaitable here.
    pub awaited: bool,
    /// `AnswerAwaited` is allowed.
    pub eager: bool,
}

#[derive(Clone, Copy, Serialize)]
pub enum Limit {
    Cpu,
    Memory,
    Value,
}

#[derive(Serialize)]
pub struct Exception {
    pub kind: String,
    pub message: String,
    pub traceback: String,
    pub hint: Option<String>,
    /// The source was refused before any of it ran.
    pub is_syntax: bool,
    pub frames: Vec<Frame>,
}

#[derive(Serialize)]
pub struct Frame {
    pub filename: String,
    pub function: Option<String>,
    pub source_line: Option<String>,
    pub line: u32,
    pub column: u32,
    pub end_line: u32,
    pub end_column: u32,
}

impl Event<'_> {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("events hold nothing that postcard cannot write")
    }
}
