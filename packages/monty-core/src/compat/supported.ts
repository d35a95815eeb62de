// The one list of the Python that runs. The type checker, hints, prompts and `docs/python.md` follow from it,
// and tests hold it against the files in `python/` and against the engine.

export const words = (text: string): readonly string[] => text.trim().split(/\s+/);

/** The engine's own modules. */
export const ENGINE_MODULES: readonly string[] = words(`
  asyncio base64 binascii bisect collections copy csv dataclasses datetime decimal functools hashlib itertools json math
  os pathlib random re sys time tomllib typing unicodedata`);

/** The modules in `python/modules`. */
export const SUPPLIED_MODULES: readonly string[] = words(`
  abc argparse ast calendar cmath codecs collections.abc colorsys configparser contextlib difflib email.utils enum
  fnmatch fractions glob graphlib heapq hmac html html.parser io ipaddress json.decoder keyword logging numbers operator
  pprint queue secrets shlex shutil statistics string struct tempfile textwrap timeit traceback types unittest
  urllib.parse uuid warnings xml.etree.ElementTree xml.sax.saxutils zlib zoneinfo`);

/** What `python/patches` adds to each of the engine's modules, or completes in it. */
export const PATCHED: Readonly<Record<string, readonly string[]>> = {
  asyncio: words(`
    ALL_COMPLETED BoundedSemaphore CancelledError Event FIRST_COMPLETED FIRST_EXCEPTION Future InvalidStateError
    LifoQueue Lock PriorityQueue Queue QueueEmpty QueueFull Semaphore Task TaskGroup TimeoutError as_completed
    create_task current_task ensure_future gather get_event_loop get_running_loop iscoroutine run sleep timeout
    to_thread wait wait_for`),
  bisect: words('bisect bisect_left bisect_right insort insort_left insort_right'),
  builtins: words(`
    BlockingIOError BrokenPipeError BufferError ChildProcessError ConnectionAbortedError ConnectionError
    ConnectionRefusedError ConnectionResetError DeprecationWarning EOFError EnvironmentError ExceptionGroup
    FloatingPointError FutureWarning GeneratorExit IOError IndentationError InterruptedError PendingDeprecationWarning
    ProcessLookupError ReferenceError ResourceWarning RuntimeWarning StopAsyncIteration SystemError UnicodeError
    UserWarning Warning aiter all anext any ascii bytearray bytes callable classmethod delattr dir enumerate exit filter
    format getattr hasattr isinstance issubclass len map max min object open pow print property quit reversed round
    setattr sorted staticmethod str type vars zip`),
  collections: words('ChainMap OrderedDict UserDict'),
  csv: words('Sniffer'),
  dataclasses: words('Field InitVar KW_ONLY asdict astuple dataclass field fields make_dataclass replace'),
  datetime: words('MAXYEAR MINYEAR UTC datetime timedelta'),
  functools: words('cached_property cmp_to_key singledispatch total_ordering update_wrapper wraps'),
  hashlib: words('file_digest'),
  itertools: words('chain groupby islice takewhile'),
  json: words('JSONDecoder JSONEncoder dump dumps load loads'),
  os: words('PathLike SEEK_CUR SEEK_END SEEK_SET error'),
  pathlib: words('PosixPath PurePath PurePosixPath'),
  re: words('U UNICODE VERBOSE X compile findall finditer fullmatch match purge search split sub subn'),
  sys: words('exc_info exception exit getrecursionlimit intern setrecursionlimit stderr stdout'),
  typing: words(`
    AbstractSet AnyStr AsyncGenerator AsyncIterable AsyncIterator Awaitable BinaryIO Collection Concatenate Coroutine
    Counter DefaultDict Deque Hashable IO LiteralString Match MutableMapping MutableSequence NamedTuple NewType
    NotRequired OrderedDict ParamSpec Pattern Required Sized TextIO TypeAlias TypeGuard TypeVar TypedDict Unpack
    assert_never cast final get_args overload override runtime_checkable`),
};

/** The attributes and methods that `python/members` adds to the engine's types, or completes. */
export const MEMBERS: Readonly<Record<string, readonly string[]>> = {
  Numbers: words(`
    as_integer_ratio bit_count bit_length conjugate denominator from_bytes from_float imag is_integer numerator real
    to_bytes`),
  'Text and bytes': words('decode encode format format_map maketrans translate'),
  'Lists, sets and ranges': words(`
    count difference difference_update index indices intersection intersection_update sort start step stop
    symmetric_difference_update union update`),
  'Paths and files': words(`
    anchor drive expanduser home is_relative_to lstat match open parents read_text relative_to root samefile touch
    write_text writeheader writelines writerow writerows`),
  'Dates and times': words(`
    astimezone combine ctime dst fold fromisocalendar fromisoformat fromordinal fromtimestamp isocalendar max min now
    replace resolution strptime timetuple today toordinal tzinfo utcfromtimestamp utcnow utctimetuple`),
  'Patterns and matches': words(`
    end expand findall finditer fullmatch groupindex groups lastgroup lastindex match pattern search span start sub subn`),
  Exceptions: words(`
    __cause__ __notes__ __traceback__ add_note code colno encoding end errno filename lineno msg pos reason start
    strerror value with_traceback`),
};

/** Syntax that the engine lacks, and that is rewritten. */
export const REWRITTEN: readonly string[] = [
  'class inheritance',
  'exception classes',
  '`yield`',
  '`del`',
  '`@property`',
  '`@staticmethod`',
  '`@classmethod`',
  '`async with`',
];

/** What is refused either way. */
export const REFUSED: readonly string[] = ['metaclasses', '`__new__`', 'subclasses of `int` or `str`', '`except*`'];

/** Every module that can be imported. */
export function importableModules(compat: boolean): string[] {
  return [...ENGINE_MODULES, ...(compat ? SUPPLIED_MODULES : [])].toSorted();
}
