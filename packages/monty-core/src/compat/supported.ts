// The one list of the Python that runs. The type checker, hints, prompts and `docs/python.md` follow from it,
// and tests hold it against the files in `python/` and against the engine.

export const words = (text: string): readonly string[] => text.trim().split(/\s+/);

/** The engine's own modules. */
export const ENGINE_MODULES: readonly string[] = words(`
  asyncio base64 binascii bisect collections copy csv dataclasses datetime decimal functools hashlib itertools json math
  os pathlib random re sys time tomllib typing unicodedata`);

/** The modules in `python/modules`, and those that the build takes from CPython. */
export const SUPPLIED_MODULES: readonly string[] = words(`
  abc argparse array ast calendar cmath codecs collections.abc colorsys configparser contextlib contextvars copyreg
  difflib email email.base64mime email.charset email.contentmanager email.encoders email.errors email.feedparser
  email.generator email.header email.headerregistry email.iterators email.message email.mime email.mime.application
  email.mime.audio email.mime.base email.mime.image email.mime.message email.mime.multipart email.mime.nonmultipart
  email.mime.text email.parser email.policy email.quoprimime email.utils enum errno filecmp fnmatch fractions gc
  genericpath glob graphlib gzip heapq hmac html html.entities html.parser http importlib importlib.util inspect io
  ipaddress json.decoder json.encoder json.scanner keyword logging mimetypes ntpath numbers operator pickle pprint
  queue quopri reprlib secrets shlex shutil stat statistics string string.templatelib struct tarfile tempfile
  textwrap threading timeit traceback types unittest unittest.case unittest.loader unittest.main unittest.mock
  unittest.result unittest.runner unittest.suite unittest.util urllib.parse uuid warnings weakref xml.dom
  xml.dom.NodeFilter xml.dom.domreg xml.dom.expatbuilder xml.dom.minicompat xml.dom.minidom xml.dom.xmlbuilder
  xml.etree.ElementTree xml.parsers.expat xml.sax.saxutils zipfile zlib zoneinfo`);

/** What `python/core` and `python/additions` add to each of the engine's modules, or replace in it. */
export const ADDED: Readonly<Record<string, readonly string[]>> = {
  builtins: words(`
    BaseExceptionGroup BlockingIOError BrokenPipeError BufferError BytesWarning ChildProcessError
    ConnectionAbortedError ConnectionError ConnectionRefusedError ConnectionResetError DeprecationWarning EOFError
    EncodingWarning EnvironmentError ExceptionGroup FloatingPointError FutureWarning GeneratorExit IOError
    ImportWarning IndentationError InterruptedError PendingDeprecationWarning ProcessLookupError
    PythonFinalizationError ReferenceError ResourceWarning RuntimeWarning StopAsyncIteration SyntaxWarning
    SystemError TabError UnicodeError UnicodeTranslateError UnicodeWarning UserWarning Warning aiter anext ascii
    bytearray callable classmethod compile delattr dir enumerate exit filter globals issubclass map memoryview quit
    reversed staticmethod super vars zip`),
  asyncio: words(`
    ALL_COMPLETED AbstractEventLoop BoundedSemaphore CancelledError Condition Event FIRST_COMPLETED FIRST_EXCEPTION
    Future InvalidStateError LifoQueue Lock PriorityQueue Queue QueueEmpty QueueFull QueueShutDown Semaphore Task
    TaskGroup Timeout TimeoutError all_tasks as_completed create_task current_task ensure_future gather
    get_event_loop get_running_loop iscoroutine iscoroutinefunction isfuture new_event_loop run set_event_loop
    shield sleep timeout timeout_at to_thread wait wait_for`),
  collections: words('ChainMap OrderedDict UserDict UserList UserString namedtuple'),
  copy: words('Error error replace'),
  csv: words(`
    Dialect DictReader DictWriter Sniffer excel excel_tab field_size_limit get_dialect list_dialects reader
    register_dialect unix_dialect unregister_dialect writer`),
  dataclasses: words(`
    Field InitVar KW_ONLY MISSING asdict astuple dataclass field fields is_dataclass make_dataclass replace`),
  datetime: words('MAXYEAR MINYEAR UTC tzinfo'),
  functools: words(`
    Placeholder WRAPPER_ASSIGNMENTS WRAPPER_UPDATES cached_property cmp_to_key partialmethod singledispatch
    singledispatchmethod total_ordering update_wrapper wraps`),
  hashlib: words('file_digest'),
  json: words('JSONDecoder JSONEncoder detect_encoding dump dumps load loads'),
  os: words(`
    F_OK PathLike SEEK_CUR SEEK_END SEEK_SET abort error fsdecode fsencode lstat removedirs`),
  pathlib: words('PosixPath PurePath PurePosixPath PureWindowsPath'),
  re: words(`
    A ASCII DOTALL I IGNORECASE L LOCALE M MULTILINE NOFLAG RegexFlag S U UNICODE VERBOSE X compile escape findall
    finditer fullmatch match purge search split sub subn`),
  sys: words(`
    exc_info exception exit get_int_max_str_digits getdefaultencoding getfilesystemencodeerrors
    getfilesystemencoding getrecursionlimit hash_info implementation intern modules path setrecursionlimit stderr
    stdin stdout warnoptions`),
  time: words('gmtime localtime strptime struct_time'),
  typing: words(`
    AbstractSet Annotated AnyStr AsyncContextManager AsyncGenerator AsyncIterable AsyncIterator Awaitable BinaryIO
    Callable ChainMap ClassVar Collection Concatenate Container ContextManager Coroutine Counter DefaultDict Deque
    Dict Final ForwardRef FrozenSet Generator Generic Hashable IO ItemsView Iterable Iterator KeysView List Literal
    LiteralString Mapping MappingView Match MutableMapping MutableSequence MutableSet NamedTuple NewType NoDefault
    NotRequired Optional OrderedDict ParamSpec Pattern Protocol ReadOnly Required Reversible Sequence Set Sized
    SupportsAbs SupportsBytes SupportsComplex SupportsFloat SupportsIndex SupportsInt SupportsRound Text TextIO
    Tuple Type TypeAlias TypeAliasType TypeGuard TypeIs TypeVar TypeVarTuple TypedDict Unpack ValuesView
    assert_never assert_type cast dataclass_transform final get_args get_origin get_protocol_members get_type_hints
    is_protocol is_typeddict no_type_check overload override runtime_checkable`),
  unicodedata: words('decimal digit east_asian_width numeric'),
};

/** The attributes and methods that `python/members` adds to the engine's types, or replaces. */
export const MEMBERS: readonly string[] = words(`
  aclose add_note ag_await ag_code ag_frame ag_running ag_suspended anchor args as_integer_ratio as_uri asend
  astimezone athrow bit_count bit_length cell_contents close code combine conjugate copy count cr_await cr_code
  cr_frame cr_running cr_suspended ctime decode deleter denominator difference difference_update drive dst encode
  encoding end end_lineno end_offset endpos errno expand expandtabs expanduser fdel fget filename filename2 fileno
  findall finditer flags fold format_map from_bytes from_number fromhex fromisocalendar fromisoformat fromkeys
  fromordinal fromtimestamp fromutc fset full_match fullmatch getter gi_code gi_frame gi_running gi_suspended
  gi_yieldfrom group groupdict groupindex groups hex home imag index indices intersection intersection_update
  is_integer is_relative_to isatty isocalendar lastgroup lastindex lineno lstat maketrans match most_common mro msg
  name name_from now numerator obj object offset open parents path pattern peek pos print_file_and_line re read1
  read_text readinto real reason regs relative_to replace root samefile search send setter sort span split start
  step stop strerror string strptime sub subn symmetric_difference_update tb_frame tb_lasti tb_lineno tb_next text
  throw timetuple to_bytes today toordinal touch translate truncate tzinfo union update utcfromtimestamp utcnow
  utctimetuple value with_traceback write_text writelines`);

/** Every module that can be imported. */
export function importableModules(compat: boolean): string[] {
  return [...ENGINE_MODULES, ...(compat ? SUPPLIED_MODULES : [])].toSorted();
}

/** As a model is told of them: a package stands for the modules inside it. */
export function namedModules(compat: boolean): string {
  const all = importableModules(compat);
  return all.filter((name) => !all.some((other) => name.startsWith(`${other}.`))).join(', ');
}
