from dataclasses import replace

from game.draw.export.chronicle_page import Epilogue, chronicle_page
from game.files.handbook import handbook

MARKUP = '<script>"&</script>'


def test_every_text_in_a_chronicle_stays_text():
    commando = replace(handbook().builds[0], name=MARKUP)
    page = chronicle_page(MARKUP, MARKUP, [(MARKUP, MARKUP)], [Epilogue(commando, MARKUP)]).decode()
    assert "<script" not in page
    assert page.count("&lt;script&gt;&quot;&amp;&lt;/script&gt;") == 7
