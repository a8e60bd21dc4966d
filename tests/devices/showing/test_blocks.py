"""What is written for a phone's few lines."""

from game.devices.showing.blocks import Blocks, Buttons


def test_a_note_that_announces_a_list_holds_it():
    blocks = Blocks(Buttons(), "panel")
    blocks.note("Burning fuel would catch:")
    blocks.fact("Trooper", "60% for 40")
    blocks.fact("Ada", "50% for 30")
    blocks.gap()
    blocks.fact("Cost", "5 PU")
    note, cost = blocks.listed
    assert note["words"] == "Burning fuel would catch: Trooper (60% for 40) · Ada (50% for 30)"
    assert cost["label"] == "Cost"
