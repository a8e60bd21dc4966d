import json
from dataclasses import replace

from pypdf import PdfReader

from game.cli import main
from game.files.commandos import enlist, load_commando
from tests.support.commandos import OKORO, OKORO_VERSION_1


def test_sheet_cc_is_the_stock_commando(capsys):
    assert main(["sheet", "cc", "--json"]) == 0
    said = json.loads(capsys.readouterr().out)
    stock = {"ip": 230, "pu": 200, "speed": 1, "actions": 1, "cr": 10, "punch": 12, "throw": 115}
    assert {key: said[key] for key in stock} == stock


def test_sheet_shows_a_commando_by_name_with_its_text_untouched(capsys):
    enlist(replace(OKORO, name="Vega", notes="[bold]:smile:[/]"))
    assert main(["sheet", "vega"]) == 0
    shown = capsys.readouterr().out
    assert all(words in shown for words in ("Private First Class", "[bold]:smile:[/]", "154 of 250 IP", "Rifle"))


def test_sheet_refuses_bad_input_and_never_writes_over_a_commando(capsys):
    path = enlist(OKORO).path
    assert main(["sheet", "scuot"]) == 2
    assert 'Did you mean "scout"?' in capsys.readouterr().err
    assert main(["sheet", str(path), "-o", str(path)]) == 2
    assert load_commando(path) == OKORO


def test_the_pdf_holds_the_figures(tmp_path):
    assert main(["sheet", str(OKORO_VERSION_1), "-o", str(tmp_path / "okoro.pdf"), "--paper", "letter"]) == 0
    (page,) = PdfReader(tmp_path / "okoro.pdf").pages
    assert (page.mediabox.width, page.mediabox.height) == (612, 792)
    wanted = ("Inès Okoro", "Private First Class", "250", "1,250 kg", "Personal Weapons", "Left-handed.", "carries 154")
    assert [words for words in wanted if words not in page.extract_text()] == []
