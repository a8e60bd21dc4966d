"""Text in scripts that the game's typeface lacks."""

from io import BytesIO

import pygame
import pytest
from pypdf import PdfReader

from game.draw import other_scripts, text
from game.draw.export.page import write_line
from game.draw.pdf import PAPERS, finish_pdf, start_pdf

NAMES = {"Noto Sans CJK JP": ("田中", "さと", "김철"), "Noto Sans Arabic": ("عل",), "Noto Sans Hebrew": ("דו",)}
NAMES["Noto Sans Thai"] = ("ทด",)


def needs(family):
    if not pygame.font.match_font(family):
        pytest.skip(f"The system has no {family}")


def pixels(words):
    return pygame.image.tobytes(text.render(words, 20), "RGBA")


@pytest.mark.parametrize(("family", "name"), [(family, name) for family in NAMES for name in NAMES[family]])
def test_two_letters_are_not_drawn_as_the_same_box(family, name):
    needs(family)
    assert pixels(name[0]) != pixels(name[1])
    assert text.render(f"A {name}", 20).width == text.width(f"A {name}", 20)


def test_right_to_left_words_run_leftward_and_numbers_keep_their_figures():
    needs("Noto Sans Hebrew")
    runs = other_scripts.runs_of("Hit דוד 12 לוי for 30", text.font(20), bold=False)
    assert [run.text for run in runs] == ["Hit ", "לוי", " 12 ", "דוד", " for 30"]


def test_arabic_letters_are_joined():
    needs("Noto Sans Arabic")
    assert text.width("سسس", 40) < 0.9 * 3 * text.width("س", 40)


def test_the_system_is_not_asked_for_fonts_for_latin_greek_or_cyrillic(monkeypatch):
    monkeypatch.delattr(pygame.font, "match_font")
    assert text.render("Иван Νίκος Łukasz − 3 …", 21).width


def test_a_pdf_holds_such_a_line_as_a_picture_and_any_other_as_text():
    canvas = start_pdf("Names", PAPERS["a4"])
    write_line(canvas, "田中", 50, 700)
    write_line(canvas, "Brandt", 50, 600)
    (page,) = PdfReader(BytesIO(finish_pdf(canvas))).pages
    assert (len(page.images), page.extract_text().strip()) == (1, "Brandt")
