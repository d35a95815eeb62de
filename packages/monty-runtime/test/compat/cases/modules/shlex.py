import shlex


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


for text in ["a 'b c' \"d \\\" \\n\" e\\ f", "x=''  '' a'b'\"c\"", "a # note\nb#c", "", "é\tü", "'open", '"open', "end\\"]:
    attempt(shlex.split, text)
    attempt(shlex.split, text, comments=True)
print(shlex.join(["ls", "my file", "it's", "", "a/b.c", "é", "$HOME"]), shlex.quote("a;b"))
