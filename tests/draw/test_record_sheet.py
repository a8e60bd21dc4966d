from dataclasses import replace
from io import BytesIO

from pypdf import PdfReader

from game.draw.record_sheet import record_sheet
from game.files.handbook import handbook
from game.model.character import Method
from game.rules.characters.conversion import convert_to_advanced
from tests.support.commandos import OKORO

BOOK = handbook()


def test_a_long_record_runs_on_and_loses_nothing():
    areas = BOOK.buyable_skills(Method.ADVANCED)
    sage = replace(
        convert_to_advanced(BOOK, OKORO),
        skills={area: 2 + area % 10 for area in areas},
        typed_in=True,
        notes="word " * 900 + "end",
    )
    pages = PdfReader(BytesIO(record_sheet(BOOK, sage))).pages
    text = "".join(page.extract_text() for page in pages)
    assert len(pages) > 1 and text.count("word") == 900
    assert all(BOOK.skills[area].name in text for area in areas)
