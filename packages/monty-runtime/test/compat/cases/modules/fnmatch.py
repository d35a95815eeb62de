import fnmatch

NAMES = ["a.txt", "A.TXT", "b1.py", "dir/c.txt", "", "]", "-", "[", "^", "a\nb", "é", "\\"]
for pattern in ["*", "*.txt", "?", "[a-b]*", "[!a]*.*", "[]]", "[!]]", "[a-]", "[", "[^]", "[z-a]", "a?b", "*[0-9].py", "", "\\"]:
    print(pattern, fnmatch.filter(NAMES, pattern))
print(fnmatch.fnmatch("a+b(1).c", "a+b(?).c"), fnmatch.fnmatchcase("A", "a"))
