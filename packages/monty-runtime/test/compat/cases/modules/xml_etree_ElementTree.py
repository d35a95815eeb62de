import io
import xml.etree.ElementTree as ET
from pathlib import Path


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


SOURCE = """<?xml version="1.0" encoding="UTF-8"?>
<!-- stock -->
<shop xmlns:m="urn:meta" name='A &amp; B'>
  <book id="1" lang="en"><title>Café &#38; <i>tea</i> time</title><price>9.5</price></book>
  <book id="2"><title><![CDATA[<Raw>]]></title><m:note m:by="x"/></book>
  <shelf><book id="3"><price>4</price></book></shelf>
</shop>"""
root = ET.fromstring(SOURCE)
print(root.tag, root.attrib, len(root), root[0][1].text, [child.tag for child in root], list(root[0][0].itertext()))
for path in ["book", ".//book", "*/book", "book[@lang]", "book[@id='2']", "book[@id!='2']", ".//book[price]", ".//book[price='4']", "book[2]", "book[last()]", ".//price/..", "no", "."]:
    print(path, [element.get("id") for element in root.findall(path)])
print(root.findtext("book/price"), root.findtext("no", "none"), root.find("no"), [e.text for e in root.iter("price")])
print(root.find(".//m:note", {"m": "urn:meta"}).attrib, root.find(".//{*}note").tag, root.find("book/{urn:meta}note").text)
attempt(root.find, "m:note")
attempt(root.find, "book/m:note")
attempt(root.find, "/shop")
attempt(lambda: root[9])
root.remove(root[2])
root[0].set("lang", 'a"<\n')
ET.SubElement(root, "sold", {"n": "1"}, by="é").text = "1 < 2"
print(ET.tostring(root))
ET.indent(root)
print(ET.tostring(root, encoding="unicode"))
ET.ElementTree(root).write("shop.xml", encoding="utf-8", xml_declaration=True)
print(Path("shop.xml").read_text()[:60], ET.parse("shop.xml").getroot()[-1].items(), ET.parse(io.StringIO("<a><b/></a>")).find("b").tag)
print([(event, e.tag) for event, e in ET.iterparse(io.StringIO("<a><b/><c/></a>"), ("start", "end"))])
ET.register_namespace("", "urn:feed")
ET.dump(ET.fromstring(b'<feed xmlns="urn:feed"><entry/></feed>'))
attempt(ET.tostring, ET.Element("a", n=1))
for text in ["", "<a>", "<a></b>", "<a/><b/>", "<a>&nbsp;</a>", "<a>R&D </a>", "<a b=1/>", "<a b='1' b='2'/>", "<x:a/>", "text", "<a>\n<b</a>"]:
    try:
        ET.fromstring(text)
    except ET.ParseError as error:
        print(error, error.position)
