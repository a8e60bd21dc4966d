from dataclasses import replace

from components.cybernetics import Fitting
from game.files.game_data import shipped_data
from game.model import augmented_type as module
from game.model.augmented_type import augmented_type, augmented_type_by_id


def test_a_kept_type_is_the_one_for_its_own_data_and_fittings_and_only_so_many_are_kept():
    shipped = shipped_data()
    frail = replace(shipped, units=shipped.units | {"cc": replace(shipped.units["cc"], ip=1)})
    for augment in shipped.augments:
        for game_data in (shipped, frail, shipped):
            for fittings in ((Fitting(augment),), (Fitting(augment, level=2),)):
                expected = augmented_type(game_data, game_data.units["cc"], fittings)
                assert augmented_type_by_id(game_data, "cc", fittings) == expected
    assert 4 * len(shipped.augments) > module._MOST_TYPES_KEPT >= len(module._kept_types)
