# piece: exception classes
class AppError(Exception):
    pass
class NotFound(AppError, KeyError):
    pass
class Invalid(AppError):
    def __init__(self, field, code=400):
        super().__init__(f"bad {field}")
        self.field, self.code = field, code
class Quiet(ValueError):
    def __init__(self, value):
        self.value = value
for error in (AppError(), AppError("a", 2), NotFound("k"), Invalid("age"), Quiet(5), ValueError("plain"), Invalid):
    try:
        raise error
    except Invalid as caught:
        print("invalid", caught, caught.field, caught.code, caught is error)
    except LookupError as caught:
        print("lookup", caught, repr(caught))
    except (AppError, ValueError) as caught:
        print(type(caught).__name__, repr(caught), caught.args, f"[{caught}]", isinstance(caught, Exception))
    except TypeError:
        print("needs a field")
# piece: raising again, causes and finally
class Failure(RuntimeError):
    pass
def convert(text):
    try:
        return int(text)
    except ValueError as error:
        raise Failure("cannot convert") from error
    finally:
        print("tidying")
def relay():
    try:
        sorted(["x"], key=convert)
    except KeyError:
        print("not this")
    except Failure:
        print("passing on")
        raise
try:
    relay()
except Exception as error:
    print(type(error).__name__, repr(error.__cause__), type(error) is Failure)
try:
    raise RuntimeError("cannot convert")
except Failure:
    print("wrong")
except RuntimeError as error:
    print("plain", error.__cause__)
class Guard:
    def __enter__(self):
        return self
    def __exit__(self, kind, error, traceback):
        print(kind.__name__, isinstance(error, Failure))
        return issubclass(kind, RuntimeError)
with Guard():
    raise Failure
# piece: builtin exceptions with any arguments
for error in (KeyError(3), ValueError("a", [1]), OSError(2, "No such file", "a.txt"), Exception(None)):
    try:
        raise error
    except (KeyError, ValueError, FileNotFoundError) as caught:
        print(type(caught).__name__, caught, caught.args)
    except Exception as caught:
        print(repr(caught), type(caught) is Exception)
# piece: the builtin exceptions that the engine lacks
for kind in (ConnectionResetError, EOFError, IOError, UserWarning):
    try:
        raise kind("x")
    except ConnectionError as error:
        print("connection", repr(error), isinstance(error, OSError))
    except Exception as error:
        print(error.__class__.__name__, kind.__name__)
try:
    b"\xff".decode()
except UnicodeError as error:
    print(error.encoding, error.start, error.end, error.reason)
# piece: attributes of builtin exceptions
try:
    open("absent.txt")
except OSError as error:
    print(error.errno, error.strerror, error.filename.endswith("absent.txt"), type(error) is FileNotFoundError)
    error.add_note("while loading")
    print(error.__notes__)
# piece: sys.exit and sys.exc_info
import sys
for status in (None, 2, "stop"):
    try:
        sys.exit(status)
    except SystemExit as error:
        print(repr(error.code), sys.exc_info()[0].__name__)
print(sys.exc_info())
sys.exit(0)
print("not reached")
