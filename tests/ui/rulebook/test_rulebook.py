from game.ui.rulebook.markdown import Run, read_blocks
from game.ui.rulebook.screen import Rulebook
from tests.support.driver import Driver

FILLER = "Words to fill the page with.\n\n" * 40
SOURCE = f"""# Rules
See [strays](#stray-shots).

{FILLER}
## Terrain
| Ground | Modifier |
|---|---|
| `swamp` | **−4** |

{FILLER}
## Stray shots
1. A stray flies on,
   even over swamp.
   - It can hit a friend.
"""


def test_blocks_keep_their_structure():
    blocks = [block for block in read_blocks(SOURCE) if not block.text.startswith("Words")]
    assert [(block.kind, block.level, block.bullet) for block in blocks[-5:]] == [
        ("header", 0, ""),
        ("row", 0, ""),
        ("heading", 2, ""),
        ("paragraph", 1, "1."),
        ("paragraph", 2, "•"),
    ]
    assert blocks[-4].cells[0] == [Run("swamp", code=True)]
    assert Run("−4", bold=True) in blocks[-4].cells[1]


def test_it_opens_at_a_topic_and_stays_there_through_a_resize():
    user = Driver(Rulebook(SOURCE, "terrain"))
    assert user.sees("−4")
    assert user.faults_at_every_size() == []
    assert user.sees("−4")


def test_a_link_leads_to_its_topic():
    user = Driver(Rulebook(SOURCE))
    assert not user.sees("A stray flies on")
    user.click("strays")
    assert user.sees("A stray flies on, even over swamp.")


def test_a_search_steps_through_what_it_finds():
    user = Driver(Rulebook(SOURCE))
    user.type("SWAMP")
    assert user.sees("1 of 2") and user.sees("−4")
    user.press("enter")
    assert user.sees("2 of 2") and user.sees("A stray flies on")
    user.type("(")
    assert user.sees("Nothing was found.")
