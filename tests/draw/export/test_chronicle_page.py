from game.draw.export.chronicle_page import Epilogue, chronicle_page
from game.files.handbook import handbook

MARKUP = '<script>"&</script>'


def test_every_text_in_a_chronicle_stays_text():
    look = handbook().builds[0].look
    page = chronicle_page(MARKUP, MARKUP, [(MARKUP, MARKUP)], [Epilogue(MARKUP, look, MARKUP)]).decode()
    assert "<script" not in page
    assert page.count("&lt;script&gt;&quot;&amp;&lt;/script&gt;") == 7
