from xml.sax.saxutils import escape, unescape

print(escape('<a> & "b"'), escape('&"', {'"': "&quot;"}), unescape("&amp;lt; &gt; &quot;", {"&quot;": '"'}))
