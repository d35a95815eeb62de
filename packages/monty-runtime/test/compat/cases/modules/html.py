import html

print(html.escape("<a href=\"x\">Tom & 'Jerry'</a>"), html.escape("\"'<", quote=False))
for text in [
    "&lt;p&gt; &amp;amp; &quot;&apos; &nbsp;&euro;&hellip;&mdash;&Eacute;",
    "&#65;&#x42;&#X43 &#150; &#0; &#1; &#xD800; &#x1F600; &#9999999;",
    "AT&T & co &; &# &copy 2024 &ampx ?a=1&reg=2&b=3",
]:
    print(repr(html.unescape(text)))
