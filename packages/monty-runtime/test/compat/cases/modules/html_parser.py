from html.parser import HTMLParser


class Recorder(HTMLParser):
    def __init__(self):
        super().__init__()
        self.events = []

    def handle_starttag(self, tag, attrs):
        self.events.append((tag, attrs, self.getpos(), self.get_starttag_text()))

    def handle_endtag(self, tag):
        self.events.append("/" + tag)

    def handle_data(self, data):
        self.events.append(data)

    def handle_comment(self, data):
        self.events.append(("comment", data))

    def handle_decl(self, decl):
        self.events.append(("declaration", decl))

    def handle_pi(self, data):
        self.events.append(("instruction", data))


for chunks in [
    ["<!DOCTYPE html>\n<HTML lang=en><p CLASS='a b' hidden data-x = \"1>2\">Fish &amp; chips</P>"],
    ["<br/><img src=a.png alt=''><a href=/x/>y</a><!-- note --><?xml v?>"],
    ["<script>if (a < b) { x = '<p>&amp;'; }</script><style>p > a {}</style><title>A &lt; B</title>"],
    ["1 < 2 and é > 0\n  <a href='?a=1&amp;b=2'>"],
    ["<di", "v id='a", "'>x &am", "p; y</d", "iv>tail"],
]:
    parser = Recorder()
    for chunk in chunks:
        parser.feed(chunk)
    parser.close()
    print(parser.events)
