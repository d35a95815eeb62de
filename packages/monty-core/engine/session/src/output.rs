//! Streams `print` output in batches, and keeps only the end of a flood. The interpreter polls this while it
//! computes, so it is also where a script that is out of time is told so.

use std::{borrow::Cow, time::Duration};

use monty_types::{ExcType, MontyException, PrintWriterCallback};
use web_time::Instant;

use crate::{
    memory::uncharged,
    protocol::{Budget, Event},
};

const BATCH_BYTES: usize = 64 * 1024;
const BATCH_INTERVAL: Duration = Duration::from_millis(5);
const FLOOD_INTERVAL: Duration = Duration::from_millis(250);
/// So many lines per interval go out at once, in case what follows them never polls and the worker is killed.
const PROMPT_LINES: u32 = 32;
const POLLS_PER_CLOCK_READING: u32 = 16;

#[derive(Default)]
struct Stream {
    text: String,
    skipped: u64,
}

pub struct Output<'a> {
    emit: &'a mut dyn FnMut(&[u8]),
    /// Stdout and stderr. Until the flood starts, at most one of them holds text, which keeps their order.
    streams: [Stream; 2],
    stream_bytes: usize,
    tail_bytes: usize,
    flooded: bool,
    prompt_lines: u32,
    interval_start: Option<Instant>,
    cpu_time: Option<Duration>,
    /// Reading the inputs comes before the first poll, and must not use up the script's time.
    first_poll: Option<Instant>,
    polls: u32,
    /// Python could catch the exception that says so. Nothing that it does from then on reaches the host.
    out_of_time: bool,
}

impl<'a> Output<'a> {
    pub fn new(emit: &'a mut dyn FnMut(&[u8]), budget: &Budget) -> Self {
        Self {
            emit,
            streams: Default::default(),
            stream_bytes: budget.stream_bytes as usize,
            tail_bytes: budget.tail_bytes as usize,
            flooded: false,
            prompt_lines: PROMPT_LINES,
            interval_start: None,
            cpu_time: budget.cpu_time(),
            first_poll: None,
            polls: 0,
            out_of_time: false,
        }
    }

    fn write(&mut self, stderr: bool, text: &str) -> Result<(), MontyException> {
        if self.out_of_time {
            return Ok(());
        }
        uncharged(|| {
            let (whole, excess) = text.split_at(text.ceil_char_boundary(self.stream_bytes.min(text.len())));
            if !whole.is_empty() {
                self.stream(stderr, whole);
            }
            if !excess.is_empty() {
                self.keep_tail(stderr, excess);
            }
        });
        self.interval_start.get_or_insert_with(Instant::now);
        Ok(())
    }

    fn stream(&mut self, stderr: bool, text: &str) {
        self.stream_bytes = self.stream_bytes.saturating_sub(text.len());
        self.send(!stderr);
        let buffer = &mut self.streams[usize::from(stderr)].text;
        buffer.push_str(text);
        if buffer.len() >= BATCH_BYTES || (text.ends_with('\n') && self.prompt_lines > 0) {
            self.prompt_lines = self.prompt_lines.saturating_sub(1);
            self.send(stderr);
        }
    }

    fn keep_tail(&mut self, stderr: bool, text: &str) {
        if !self.flooded {
            self.send_all();
            self.flooded = true;
        }
        let stream = &mut self.streams[usize::from(stderr)];
        let start = text.floor_char_boundary(text.len().saturating_sub(self.tail_bytes));
        if start > 0 {
            stream.skipped += (stream.text.len() + start) as u64;
            stream.text.clear();
        }
        stream.text.push_str(&text[start..]);
        // Trimming at twice the size keeps it to one copy per byte printed.
        if stream.text.len() / 2 > self.tail_bytes {
            let cut = stream.text.floor_char_boundary(stream.text.len() - self.tail_bytes);
            stream.text.drain(..cut);
            stream.skipped += cut as u64;
        }
    }

    fn send(&mut self, stderr: bool) {
        let stream = &mut self.streams[usize::from(stderr)];
        if !stream.text.is_empty() || stream.skipped > 0 {
            (self.emit)(&Event::Print { stderr, skipped: stream.skipped, text: &stream.text }.to_bytes());
            stream.text.clear();
            stream.skipped = 0;
        }
    }

    fn send_all(&mut self) {
        self.send(false);
        self.send(true);
    }

    /// Tells whether the script was interrupted for being out of time.
    pub fn finish(mut self) -> bool {
        let out_of_time = self.out_of_time;
        uncharged(move || {
            self.send_all();
            drop(self);
        });
        out_of_time
    }

    fn check_time(&mut self) -> Result<(), MontyException> {
        if let Some(allowed) = self.cpu_time
            && self.polls.is_multiple_of(POLLS_PER_CLOCK_READING)
        {
            self.out_of_time = self.first_poll.get_or_insert_with(Instant::now).elapsed() > allowed;
        }
        self.polls = self.polls.wrapping_add(1);
        if self.out_of_time { Err(MontyException::new(ExcType::TimeoutError, None)) } else { Ok(()) }
    }
}

impl PrintWriterCallback for Output<'_> {
    fn stdout_write(&mut self, text: Cow<'_, str>) -> Result<(), MontyException> {
        self.write(false, &text)
    }

    fn stdout_push(&mut self, end: char) -> Result<(), MontyException> {
        self.write(false, end.encode_utf8(&mut [0; 4]))
    }

    fn stderr_write(&mut self, text: Cow<'_, str>) -> Result<(), MontyException> {
        self.write(true, &text)
    }

    fn stderr_push(&mut self, end: char) -> Result<(), MontyException> {
        self.write(true, end.encode_utf8(&mut [0; 4]))
    }

    fn poll_flush(&mut self) -> Result<(), MontyException> {
        let interval = if self.flooded { FLOOD_INTERVAL } else { BATCH_INTERVAL };
        if self.interval_start.is_some_and(|start| start.elapsed() >= interval) {
            uncharged(|| self.send_all());
            self.interval_start = None;
            self.prompt_lines = PROMPT_LINES;
        }
        self.check_time()
    }
}
