import keyword

print(keyword.kwlist, [keyword.iskeyword(word) for word in ("class", "print", "match")], keyword.issoftkeyword("match"))
