import pytest

from game.base.faults import BadInputError
from game.base.folders import settings_file
from game.files.settings import Settings, load_settings, save_settings
from game.ui import keys
from game.ui.menu.settings import SettingsScreen
from tests.support.driver import Driver


def write(text):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_bytes(text.encode())


def test_changes_apply_and_are_there_next_time():
    user = Driver(SettingsScreen(), size=(1920, 1080))
    user.choose("UI scale", "150%")
    user.drag("Volume", (0, 0))
    user.click("Fast")
    assert user.window.scale == 1.5
    assert load_settings() == Settings(ui_scale=150, volume=0, animation_speed=200)
    assert user.faults_at_every_size() == []


def test_taking_a_key_from_another_action_swaps_them():
    user = Driver(SettingsScreen())
    user.click("map.left")
    user.press("right")
    assert load_settings().keys == {"map.left": "right", "map.right": "left"}


def test_a_key_that_works_everywhere_cannot_be_taken():
    user = Driver(SettingsScreen())
    user.click("map.left")
    user.press("f11")
    assert user.sees('F11 is the key for "Full screen"')
    assert user.window.settings.keys == {}


def test_no_two_actions_share_a_default_key():
    SettingsScreen()
    actions = keys.BINDINGS.values()
    assert [each.name for each in actions if each.default and keys.clashing_binding(each, each.default, {})] == []


def test_a_broken_file_names_every_mistake_and_is_left_alone():
    write(text := 'volum = 5\nui_scale = 900\nfull_screen = "yes"\n[keys]\n"map.left" = "Control-A"\n')
    with pytest.raises(BadInputError) as raised:
        save_settings(Settings())
    assert [fault.place for fault in raised.value.faults] == ["volum", "ui_scale", "full_screen", "keys"]
    assert 'Did you mean "volume"?' in str(raised.value)
    assert settings_file().read_text() == text


def test_a_file_from_a_newer_release_is_refused():
    write("version = 2\n")
    with pytest.raises(BadInputError, match=r"newer release\. Update Scale Zero"):
        load_settings()


def test_a_hand_edited_file_keeps_its_comments():
    write("\ufeff# quiet, please\r\nvolume = 10\r\n")
    assert load_settings().volume == 10
    save_settings(Settings(volume=20))
    assert "# quiet, please" in settings_file().read_text()
