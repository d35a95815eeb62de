# piece: sub with a function, and subn
import re
print(re.sub(r"\d+", lambda m: str(int(m.group()) * 2), "é1 b22", count=5), re.subn("(a)|b", lambda m: m[0].upper(), "abc"))
print(re.compile(r"(\w+)").sub(lambda m: echo(m[1][::-1]), "ab cd", 1), re.compile("x").subn("", "axx"))
# piece: escapes in a template
import re
print(repr(re.sub(r"(?P<k>\w)=(\w)", r"\2\t\g<k>\g<0>\\\n", "a=b")), re.match("(a)", "a").expand(r"<\1>"))
# piece: $ before a last newline
import re
print(re.findall(r"\w+$", "a b\n"), re.search(r"b\Z", "b\n"), re.compile("^a$").pattern, re.findall(r"[$]\d|\$", "$1 $"))
# piece: verbose and ASCII patterns
import re
number = re.compile(r"""
    (?P<whole>\d+)   # digits [at least one
    (?: \. (\d+) )?  # a fraction]
    [ #]""", re.VERBOSE | re.I)
print(number.findall("1.5 22#"), number.groups, dict(number.groupindex), re.findall(r"\w+", "é1", re.ASCII), re.findall("[a[]{,2}b", "[ab"))
# piece: lastgroup, named spans and finditer
import re
tokens = re.finditer(r"(?P<number>\d+(\.\d+)?)|(?P<name>[a-z]+)", "x 1.5")
print(next(tokens).lastgroup, [(m.lastgroup, m.lastindex, m.span("number")) for m in tokens])
# piece: searching from a position
import re
word = re.compile(r"\b[a-z]+")
print(word.match("ab cd", 3), word.match("ab cd", 1), word.search("ab cd", 1).span(), word.findall("ab cd ef", 1, 7), word.fullmatch("ab cd", 3)[0])
