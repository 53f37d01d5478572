//! Runs a Rust solution by the protocol in Protocol.java. It is a module of the solution's file.

use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::Mutex;
use std::time::Duration;
use std::{env, panic, process, thread};

/// The call implements this beside the method, where even a private one is in reach.
pub trait Solve {
    fn solve(fields: &[&[u8]], version: Option<usize>) -> String;
}

pub struct Chosen;

static ANSWERS: Mutex<Option<BufWriter<File>>> = Mutex::new(None);
static INSPECTING: AtomicBool = AtomicBool::new(false);

/// How many milliseconds the current call has lasted, plus 1; 0 between calls.
static LASTED: AtomicU64 = AtomicU64::new(0);
const OVERDUE: u64 = u64::MAX / 2;

const END_OF_ROW: u8 = 0x1e;

fn write(line: &str, flush: bool) {
    if let Some(answers) = ANSWERS.lock().unwrap().as_mut() {
        answers.write_all(line.as_bytes()).unwrap();
        if flush {
            answers.flush().unwrap();
        }
    }
}

/// The first of the user's own files that the text names, and its line.
fn line_in(text: &str) -> Option<(String, u32)> {
    let mut places = text.split("/rook-crate/").skip(1);
    let (file, rest) = places
        .find(|place| !place.starts_with("../"))?
        .split_once(':')?;
    let line = rest.split([':', '\n']).next()?.parse().ok()?;
    Some((file.to_string(), line))
}

/// As the protocol has it.
fn place(line: Option<(String, u32)>) -> String {
    match line {
        None => "0".to_string(),
        Some((file, line)) if file == "solution.rs" => line.to_string(),
        Some((file, line)) => format!("{line}<{file}>"),
    }
}

/// Empty unless it inspects. Reading the stack is slow, and is not the solution's time.
fn backtrace() -> String {
    LASTED.store(0, Relaxed);
    let stack = INSPECTING.load(Relaxed).then(Backtrace::force_capture);
    stack.map(|frames| frames.to_string()).unwrap_or_default()
}

/// The innermost of the user's own lines.
fn user_line() -> Option<(String, u32)> {
    line_in(&backtrace())
}

extern "C" fn report_hang(_: i32) {
    let stack = backtrace();
    let mut frames = stack.lines().zip(stack.lines().skip(1));
    if frames.any(|(name, file)| name.contains("solution::") && !file.contains(" at ")) {
        // Code that the compiler added has no line, so the watchdog must look again.
        return LASTED.store(OVERDUE, Relaxed);
    }
    write(&format!("~{}\n", place(line_in(&stack))), true);
    process::exit(0);
}

/// A stack can be read only by its own thread, so that thread is interrupted.
#[cfg(target_os = "linux")]
fn prepare_signals(bulk: bool) -> impl Fn() {
    use std::os::unix::io::IntoRawFd;

    #[repr(C)]
    struct Stack(*mut u8, i32, usize);

    extern "C" {
        fn signal(number: i32, handler: extern "C" fn(i32)) -> usize;
        fn sigaltstack(new: *const Stack, old: *mut Stack) -> i32;
        fn pthread_self() -> usize;
        fn pthread_kill(thread: usize, number: i32) -> i32;
        fn dup2(from: i32, to: i32) -> i32;
    }

    /// Rust aborts when the stack or the memory is full, once it has said which.
    extern "C" fn report_abort(_: i32) {
        if let Some((file, line)) = user_line() {
            eprintln!("at /rook-crate/{file}:{line}");
        }
    }

    const ABORT: i32 = 6;
    const ALARM: i32 = 14;
    let spare = vec![0; 1 << 20].leak();
    let nowhere = File::options().write(true).open("/dev/null");
    // SAFETY: the declarations are libc's, and the spare stack is never freed.
    let solver = unsafe {
        let stack = Stack(spare.as_mut_ptr(), 0, spare.len());
        sigaltstack(&stack, std::ptr::null_mut());
        signal(ABORT, report_abort);
        signal(ALARM, report_hang);
        if let (true, Ok(file)) = (bulk, nowhere) {
            dup2(file.into_raw_fd(), 1);
        }
        pthread_self()
    };
    move || {
        // SAFETY: that thread lasts as long as the process.
        unsafe { pthread_kill(solver, ALARM) };
    }
}

#[cfg(not(target_os = "linux"))]
fn prepare_signals(_: bool) -> impl Fn() {
    || report_hang(0)
}

/// Ends the process when one call lasts too long.
fn watch(allowed: u64, interrupt: impl Fn()) {
    let add = |lasted| (lasted > 0).then_some(lasted + 5);
    loop {
        if LASTED.fetch_update(Relaxed, Relaxed, add).unwrap_or(0) <= allowed {
            write("", true);
        } else if INSPECTING.load(Relaxed) {
            interrupt();
        } else {
            report_hang(0);
        }
        thread::sleep(Duration::from_millis(5));
    }
}

/// A type that a request can hold.
pub trait Argument: Sized {
    /// What ends it as an item of an array.
    const END: u8 = b',';

    fn read(text: &[u8]) -> Self;

    /// Nothing is optimized, so iterators would make this most of the run's time.
    fn read_all(text: &[u8]) -> Vec<Self> {
        let mut items = Vec::new();
        let (mut start, mut at, length) = (0, 0, text.len());
        while at < length {
            if text[at] == Self::END {
                items.push(Self::read(&text[start..at]));
                start = at + 1;
            }
            at += 1;
        }
        items
    }
}

macro_rules! parsed_arguments {
    ($($kind:ty: $end:expr),*) => {$(
        impl Argument for $kind {
            const END: u8 = $end;

            fn read(text: &[u8]) -> Self {
                std::str::from_utf8(text).unwrap().parse().unwrap()
            }
        }
    )*};
}
parsed_arguments!(i32: b',', f64: b',', bool: b',', String: END_OF_ROW);

impl Argument for char {
    fn read(text: &[u8]) -> Self {
        text[0] as char
    }

    fn read_all(mut text: &[u8]) -> Vec<Self> {
        let mut letters = Vec::with_capacity(text.len());
        while let [letter, after @ ..] = text {
            letters.push(*letter as char);
            text = after;
        }
        letters
    }
}

impl<T: Argument> Argument for Vec<T> {
    const END: u8 = END_OF_ROW;

    fn read(text: &[u8]) -> Self {
        T::read_all(text)
    }
}

pub fn run<S: Solve>() {
    let arguments: Vec<_> = env::args_os().collect();
    let requests = fs::read_to_string(&arguments[1]).unwrap();
    let bulk = arguments[3] == "bulk";
    let allowed = arguments[4].to_string_lossy().parse().unwrap();
    *ANSWERS.lock().unwrap() = Some(BufWriter::new(File::create(&arguments[2]).unwrap()));
    INSPECTING.store(arguments[3] == "inspect", Relaxed);
    write("ready\n", true);
    let interrupt = prepare_signals(bulk);
    thread::spawn(move || watch(allowed, interrupt));

    // The last panic, as a reply. The solution may catch some itself.
    static CRASH: Mutex<String> = Mutex::new(String::new());
    panic::set_hook(Box::new(|info| {
        let own = info.location().and_then(|at| line_in(&at.to_string()));
        let line = place(own.or_else(user_line));
        let text = info.payload().downcast_ref::<String>().map(String::as_str);
        let words = text.or_else(|| info.payload().downcast_ref().copied());
        *CRASH.lock().unwrap() = format!("{line} {}", words.unwrap_or("it panicked"));
    }));
    let mut lines = requests.lines();
    let gives_doubles = lines.next().unwrap().starts_with('d');
    for line in lines {
        let (number, text) = line.split_once('\t').unwrap();
        let version = number.parse().ok();
        let fields: Vec<_> = text.split('\t').map(str::as_bytes).collect();
        LASTED.store(1, Relaxed);
        let outcome = panic::catch_unwind(|| S::solve(&fields, version));
        LASTED.store(0, Relaxed);
        let reply = match outcome {
            // How Rust writes a value for debugging is nearly JSON.
            Ok(answer) if gives_doubles => answer.replace("inf", "Infinity"),
            Ok(answer) => answer,
            Err(_) if version.is_some() => "-".to_string(),
            Err(_) => format!("!{}", CRASH.lock().unwrap().replace('\n', " ")),
        };
        write(&(reply + "\n"), !bulk);
    }
    write("", true);
}
