import string
from collections import defaultdict
from string import Template


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


print(string.ascii_letters, string.digits, string.hexdigits, string.octdigits, string.punctuation)
print(repr(string.whitespace), repr(string.printable))
print(string.capwords("  it's  a TEST "), string.capwords("a-b--c", "-"))
for text in ["$who owes $$${n}0", "$missing and $who", "cost: $", "a\nb $1", "${who", "$whoé", ""]:
    template = Template(text)
    attempt(template.substitute, {"who": "Al"}, n=4)
    print(repr(template.safe_substitute(who="Bo")), template.is_valid(), template.get_identifiers())
print(Template("[$a]").substitute(defaultdict(str)))


class Percent(Template):
    delimiter = "%"
    idpattern = r"[a-z.]+"


print(Percent("%user.name 100%% $x").substitute({"user.name": "Cy"}))
