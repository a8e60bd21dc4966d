"""A file passes through every migration after its own version, and no others."""

import pytest

from game.base.faults import BadInputError
from game.files.migrations import FileFormat


def adding(word):
    return lambda document, _: {"steps": [*document["steps"], word]}


CHAIN = FileFormat(migrations=(adding("1 to 2"), adding("2 to 3")))


@pytest.mark.parametrize(("version", "steps"), [(1, ["1 to 2", "2 to 3"]), (2, ["2 to 3"]), (3, [])])
def test_a_document_takes_the_rest_of_the_chain(version, steps):
    assert CHAIN.upgrade({"steps": []}, version, "file") == {"steps": steps}


@pytest.mark.parametrize(
    ("version", "words"), [(4, "newer release"), (0, "up to 3"), ("two", "up to 3"), (None, "up to 3"), ([], "up to 3")]
)
def test_an_unknown_version_is_refused(version, words):
    with pytest.raises(BadInputError, match=f"^file: version: .*{words}"):
        CHAIN.upgrade({"steps": []}, version, "file")
