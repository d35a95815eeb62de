//! Serves one session over stdio. Each frame is its length, as four little-endian bytes, and then its bytes.

mod patience;

use std::{
    env,
    fs::File,
    io::{self, BufReader, Read, Write},
    panic, process,
    sync::OnceLock,
    thread,
    time::Duration,
};

use mimalloc::MiMalloc;
use monty_sdk_session::{Session, memory::Counting};

use crate::patience::Patience;

const OUT_OF_MEMORY: i32 = 65;
const PANICKED: i32 = 70;
/// Only the pages that get used are ever mapped.
const STACK_BYTES: usize = 64 * 1024 * 1024;
const PARENT_CHECK_INTERVAL: Duration = Duration::from_millis(200);

#[global_allocator]
static ALLOCATOR: Counting<MiMalloc> =
    Counting { inner: MiMalloc, when_exhausted: Some(|| process::exit(OUT_OF_MEMORY)), emit };

static STDOUT: OnceLock<File> = OnceLock::new();

/// The standard handle looks for line ends in all that it writes, and splits a frame at them.
#[cfg(unix)]
fn raw_stdout() -> io::Result<File> {
    Ok(std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?.into())
}

#[cfg(windows)]
fn raw_stdout() -> io::Result<File> {
    Ok(std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned()?.into())
}

fn write_frame(mut output: &File, bytes: &[u8]) -> io::Result<()> {
    let length = u32::try_from(bytes.len()).map_err(io::Error::other)?.to_le_bytes();
    // One write, so that the host wakes once.
    let written = output.write_vectored(&[io::IoSlice::new(&length), io::IoSlice::new(bytes)])?;
    output.write_all(length.get(written..).unwrap_or_default())?;
    output.write_all(&bytes[written.saturating_sub(length.len())..])
}

fn emit(event: &[u8]) {
    if STDOUT.get().is_some_and(|output| write_frame(output, event).is_err()) {
        process::exit(0);
    }
}

fn serve() -> io::Result<()> {
    let mut input = BufReader::with_capacity(64 * 1024, io::stdin().lock());
    let output = raw_stdout()?;
    STDOUT.get_or_init(|| output);
    let mut session = Session::default();
    let mut patience = Patience::default();
    loop {
        if input.buffer().is_empty() {
            patience.await_input();
        }
        let mut length = [0; 4];
        input.read_exact(&mut length)?;
        let mut request = vec![0; u32::from_le_bytes(length) as usize];
        input.read_exact(&mut request)?;
        emit(&session.exchange(&request, &mut emit));
    }
}

/// A busy session reads no input, so it would not notice that the host has gone.
/// On Windows, Node puts its children in a job that ends with it.
fn parent() -> Option<u32> {
    #[cfg(unix)]
    return Some(std::os::unix::process::parent_id());
    #[cfg(not(unix))]
    None
}

fn main() -> io::Result<()> {
    if env::args().nth(1).is_some_and(|argument| argument == "--version") {
        return io::stdout().write_all(&Session::default().exchange(&[], &mut |_| {}));
    }
    panic::set_hook(Box::new(|info| {
        eprintln!("{info}");
        process::exit(PANICKED);
    }));
    let host = parent();
    let _server = thread::Builder::new().stack_size(STACK_BYTES).spawn(|| {
        // The only way out is a closed pipe.
        let _ = serve();
        process::exit(0)
    })?;
    // This thread allocates nothing from here on, as `Counting` requires.
    while parent() == host {
        thread::sleep(PARENT_CHECK_INTERVAL);
    }
    Ok(())
}
