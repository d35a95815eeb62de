import csv


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


for sample in [
    "name,age\nAnn,31\nBob,4\n",
    "name;price\nTea;1,50\nMilk and eggs;2\n",
    "a\tb\n1\t2\n",
    "1|2|3\n4|5|6\n",
    '"a", "b"\n"c ""x"" d", "e"\n',
    "id:'x y'\n2:'z'\n",
    "a,b\r\n1,2\r\n",
]:
    dialect = csv.Sniffer().sniff(sample)
    print([dialect.delimiter, dialect.quotechar, dialect.skipinitialspace], csv.Sniffer().has_header(sample))
    print(list(csv.reader(sample.splitlines(), dialect)))
print(csv.Sniffer().sniff("a b;c\nd e;f\n", delimiters=" ,").delimiter == " ")
attempt(csv.Sniffer().sniff, "one\ntwo\n", ",;")
