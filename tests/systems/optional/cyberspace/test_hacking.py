from dataclasses import replace

import pytest

from components.cybernetics import ControlYoke
from game.base.dice import D10X
from game.catalogue import action_ids
from game.model.edits import Drag, SetAvatar, SetCondition, SetNetwork
from game.model.events import Skipped
from game.model.orders import Refusal, SetPlan
from game.model.scenario import Objective, Preparation
from game.model.triggers import Trigger
from game.planning.hacking import hack_forecast, is_overtaken_by_trace, propose_hack
from game.rules.combat.attack import shot_at
from game.rules.doors import door_at
from game.session.pauses import must_ask
from game.session.usage import usage_in
from game.text.narration import log_text
from systems.optional.cyberspace import events
from systems.optional.cyberspace.hacker import hacker_of, phases_until_struck
from systems.optional.cyberspace.triggers import AlarmSounds, IsHacked, NodeEntered, SoundAlarm
from tests.support.networks import HACKER, Raid, asset, do, network_scenario
from tests.support.skirmish import PASSES, at, fire, put, walk

MATE = 2
TWO_HACKERS = (put("hacker", 5), put("skitter", 30))


def known_nodes(raid, side="commandos"):
    return [node.id for network in raid.view(side).networks for node in network.nodes]


def traced(*assets, **options):
    """A hacker who has been noticed on entering the hall, two nodes from its brain."""
    return Raid.on(asset("lookout", "hall"), *assets, **options).hack(do("move", "hall"))


def test_a_hacker_acts_in_every_phase_and_its_body_is_helpless():
    raid = Raid.on(units=[put("soldier", 9, side="aliens")]).hack(do("move", "hall"), do("move", "store"))
    assert (raid.clock.phase, raid.avatar().route) == (4, ("entry", "hall", "store"))
    assert raid.unit(HACKER).takes_orders
    shot = shot_at(raid.scene, raid.unit(2), fire("rifle", HACKER), raid.unit(HACKER))
    assert ("Helpless target", 20, "attacks") in shot.to_hit
    raid.plan(HACKER, steps=walk(3, 1)).wait(2)
    assert raid.unit(HACKER).at == at(3)


def test_an_attack_made_before_jacking_in_does_not_carry_over():
    raid = Raid.on(units=[put("trooper", 9)])
    raid.wait(10).plan(HACKER, fire("laser", 2), hack=(do("jack_in", "entry"),)).wait(10)
    assert (raid.unit(HACKER).jacked_in, raid.unit(HACKER).plan.actions) == (True, ())


def test_jacking_in_needs_a_deck_a_terminal_and_the_switch():
    jack_in = (do("jack_in", "entry"),)
    assert Raid.on().try_plan(2, hack=jack_in).value == "The unit has no deck"
    switched_off = Raid.on(switches=[])
    assert switched_off.try_plan(HACKER, hack=jack_in) is Refusal.SWITCH_OFF
    assert switched_off.scene.networks == ()
    raid = Raid.on().plan(HACKER, steps=walk(3, 1), hack=jack_in).wait(3)
    assert raid.only(events.HackerWarned).reason == "No terminal is in reach"


def test_data_fills_capacity_slows_the_hacker_and_counts_once_it_is_home():
    goal = Objective("commandos", "hack", "data")
    raid = Raid.on(asset("data", "hall", size=50), objectives=(goal,), mode="solo").script(
        network_confiscation=[PASSES]
    )
    raid.hack(do("move", "hall"), do("unlock", "data"), do("copy", "data"), phases=8)
    assert hacker_of(raid.scene, raid.unit(HACKER)).speed == 70
    raid.hack(do("move", "entry"))
    assert not raid.outcome
    assert raid.wait(1).outcome.winners == ("commandos",)


def test_a_copy_that_is_broken_off_goes_on_where_it_stopped():
    raid = Raid.on(asset("data", size=50, unlocked=True)).hack(do("copy", "data"), phases=4)
    raid.script(network_infiltration=[PASSES]).hack(do("search"), do("copy", "data"))
    assert not raid.network.asset("data").holder
    assert raid.wait(1).network.asset("data").holder


def test_a_deck_and_an_implant_from_the_barracks_make_a_hacker():
    fitted = {"deck": False, "augments": [{"id": "brain_implant"}, {"id": "deck"}]}
    raid = Raid.on(hacker=fitted, switches=["cyberspace", "augments"]).hack()
    assert hacker_of(raid.scene, raid.unit(HACKER)).capacity == 12**2


def test_pulling_out_bruises_by_the_node_and_loses_the_data():
    raid = Raid.on(asset("data", "store", size=10, unlocked=True))
    raid.hack(do("move", "hall"), do("move", "store"), do("copy", "data"), do("jack_out"))
    assert (raid.unit(HACKER).ip, raid.unit(HACKER).working) == (220, True)
    assert not raid.network.asset("data").carried
    assert not raid.network.asset("data").holder
    assert Raid.on().hack(do("jack_out")).unit(HACKER).ip == 230


@pytest.mark.parametrize("edit", [SetCondition(HACKER, "stunned", True), Drag(HACKER, at(9))])
def test_a_hacker_who_is_stunned_or_moved_is_torn_out(edit):
    raid = Raid.on().hack(do("move", "hall"))
    raid.edit(edit)
    assert (raid.wait(1).unit(HACKER).ip, raid.unit(HACKER).jacked_in) == (225, False)


def test_each_use_makes_a_skill_obsolete_against_that_kind_of_program_alone():
    raid = Raid.on(asset("shield"), asset("tracer")).script(obsolescence=[2, 5]).hack(do("attack", "shield"), phases=4)
    assert [each.score for each in raid.seen(events.HackChecked)] == [30, 28, 23]
    raid.hack(do("attack", "tracer"))
    assert raid.seen(events.HackChecked)[-1].score == 30


def test_lag_takes_phases_and_twice_as_much_off_each_skill():
    raid = Raid.on(asset("shield", "hall"), nodes={"hall": {"distance": 90}})
    raid.hack(do("move", "hall"), do("attack", "shield"), phases=4)
    assert not raid.seen(events.HackChecked)
    assert raid.wait(1).only(events.HackChecked).score == 24


def test_preparing_takes_its_phases_and_adds_their_root():
    raid = Raid.on(asset("shield")).hack(do("attack", "shield", prepare=4), phases=5)
    assert not raid.seen(events.HackChecked)
    assert raid.wait(1).only(events.HackChecked).score == 32


def test_a_failure_sounds_the_alarm_and_starts_a_trace_that_strikes_the_brain():
    raid = traced(asset("killer", "store")).script(program_attack=[(3, 3)])
    assert raid.network.alarm
    assert raid.wait(11).unit(HACKER).ip == 230
    assert raid.wait(1).unit(HACKER).ip == 230 - (25 - 9 - 6) ** 2


def test_the_owner_sees_a_hidden_hacker_only_while_the_alarm_sounds():
    wall = {(column, row): "building" for column in (15, 16) for row in range(16)}
    assert HACKER not in Raid.on(cells=wall).hack(do("move", "hall")).view("aliens").units
    assert HACKER in traced(cells=wall).view("aliens").units


def test_a_lone_player_is_asked_as_soon_as_a_hacker_runs_out_of_orders():
    raid = Raid.on(mode="solo").hack(do("move", "hall"), phases=1)
    assert not must_ask(raid, "commandos", "turn", hotseat=False)
    assert must_ask(raid.wait(1), "commandos", "turn", hotseat=False)
    assert not must_ask(raid, "commandos", "turn", hotseat=True)


def test_misdirection_stalls_a_trace_for_ten_phases_and_failing_lets_it_on():
    stalled = traced().script(network_misdirection=[PASSES]).hack(do("misdirect"))
    assert stalled.avatar().trace_wait == traced().wait(1).avatar().trace_wait + 10
    assert traced().hack(do("misdirect")).avatar().trace_nodes == 1


def test_a_flatline_attacks_beside_its_hacker_and_pulls_it_out_ahead_of_the_trace():
    raid = traced(asset("killer", "store"), carrying=("flatline",)).script(flatline=[PASSES])
    raid.hack(do("attack", "lookout"))
    assert raid.only(events.ProgramHit, by=events.BY_FLATLINE).amount == 81
    raid.hack(phases=11)
    assert (raid.unit(HACKER).ip, raid.unit(HACKER).jacked_in) == (225, False)


def test_a_full_hacker_is_paralysed_until_a_mate_mends_it():
    raid = traced(asset("killer", "hall"), units=TWO_HACKERS).script(program_attack=[PASSES]).wait(1)
    assert raid.avatar().damage == 100
    assert "paralysed" in propose_hack(raid.view("commandos"), raid.unit(HACKER), "entry").label
    raid.script(network_computer_science=[(5, 5)]).hack(do("move", "hall"), do("mend"), id=MATE)
    assert raid.avatar().damage == 75


def test_two_hackers_hand_data_on_and_stall_each_others_traces():
    raid = traced(asset("data", "hall", size=10, unlocked=True), units=TWO_HACKERS).hack(do("copy", "data"))
    raid.script(network_infiltration=[PASSES], network_misdirection=[PASSES]).hack(
        do("move", "hall"), do("misdirect"), id=MATE
    )
    assert raid.avatar().trace_wait == 10
    raid.hack(do("hand_over", "data")).hack(do("move", "entry"), id=MATE)
    assert raid.network.asset("data").holder == "commandos"


def test_a_gate_checks_whoever_enters_and_notices_one_who_lingers():
    raid = Raid.on(nodes={"hall": {"gate": 2}}).script(network_infiltration=[PASSES]).hack(do("move", "hall"), phases=3)
    assert (raid.only(events.HackChecked).score, raid.network.alarm) == (50, False)
    assert raid.wait(1).network.alarm


def test_an_ai_hunts_only_while_the_alarm_sounds():
    assert Raid.on(asset("ai", "store")).hack(phases=10).network.asset("ai").node == "store"
    assert traced(asset("ai", "store")).wait(3).network.asset("ai").node == "hall"


def test_a_side_knows_only_the_nodes_that_it_has_found():
    raid = Raid.on(asset("data", "vault", size=10))
    assert known_nodes(raid) == ["entry"]
    assert known_nodes(raid, "aliens") == ["entry", "hall", "store", "vault"]
    raid.hack(do("move", "hall"), do("move", "store"), do("move", "vault"), do("move", "nowhere"))
    assert known_nodes(raid) == ["entry", "hall", "store"]
    assert raid.view("commandos").networks[0].node("store").links == ("hall",)
    assert [each.reason for each in raid.seen(events.HackerWarned)] == ["No link leads there"] * 2
    raid.script(network_infiltration=[PASSES]).hack(do("search"))
    assert raid.view("commandos").networks[0].asset("data")
    scenario = raid.scenario
    aliens_log = log_text(raid.side_reports("aliens"), scenario.settings, scenario.game_data, scenario.board)
    assert "jacks in" in aliens_log
    assert "Hall" not in aliens_log
    assert "check" not in aliens_log


def test_a_device_is_out_of_reach_until_its_guard_has_crashed():
    raid = Raid.on(asset("tracer"), asset("turret", who="skitter")).script(
        network_attack=[PASSES], network_neutralisation=[PASSES]
    )
    assert raid.hack(do("take_over", "turret")).only(events.HackerWarned).reason == "A program guards it"
    raid.hack(do("attack", "tracer"), do("take_over", "turret"))
    assert raid.unit(2).side == "commandos"
    assert not raid.network.alarm


def test_taking_a_yoke_cuts_it_and_frees_its_wearer():
    units = [put("thrall_of_a_test", 20, side="aliens", tag="captive")]
    raid = Raid.on(asset("yoke", who="captive"), units=units, data={"thrall_of_a_test": {"like": "cc", "yoke": True}})
    raid.script(network_neutralisation=[PASSES]).hack(do("take_over", "yoke"))
    assert (raid.unit(2).side, ControlYoke in raid.unit(2)) == ("commandos", False)


def test_a_door_opens_and_locks_whole_and_the_team_knows_it_unseen():
    cells = {(20, 1): "locked_door", (21, 1): "locked_door"}
    grid = network_scenario().board.grid
    doors = [grid.hex_at(*cell) for cell in cells]
    raid = (
        Raid.on(asset("door", at=doors[0]), cells=cells)
        .script(network_neutralisation=[PASSES])
        .hack(do("open", "door"))
    )
    assert [door_at(raid.view("commandos").board, door) for door in doors] == ["open", "open"]
    assert [door_at(raid.hack(do("lock", "door")).scene.board, door) for door in doors] == ["locked", "locked"]


def test_a_camera_sees_for_whoever_holds_it_and_a_taken_alarm_stays_silent():
    raid = Raid.on(asset("camera", at=at(30), radius=2), asset("alarm"), asset("lookout", "hall"))
    assert 2 not in raid.hack().view("commandos").units
    raid.script(network_neutralisation=[PASSES] * 2).hack(do("take_over", "camera"), do("take_over", "alarm"))
    assert 2 in raid.view("commandos").units
    assert not raid.scene.knowledge["aliens"].visions
    assert (raid.hack(do("move", "hall")).network.alarm, raid.avatar().traced) == (False, True)


@pytest.mark.parametrize("cortex", [0, 2])
@pytest.mark.parametrize(
    ("target", "purpose", "succeeded"),
    [
        ("shield", "attack", lambda raid: raid.network.asset("shield").damage == 625),
        ("data", "confiscation", lambda raid: raid.network.asset("data").unlocked),
        ("hall", "infiltration", lambda raid: not raid.network.alarm),
    ],
)
def test_the_odds_and_the_phase_on_show_are_the_resolvers(target, purpose, succeeded, cortex):
    assets = (asset("shield", damage=300), asset("data", size=10), asset("hunter", "hall"))
    hacker = {"augments": [{"id": "metacortex"}] if cortex else []}
    raid = Raid.on(*assets, nodes={"entry": {"lock": 35}}, hacker=hacker, switches=["cyberspace", "augments"])
    view = raid.hack().view("commandos")
    plan = propose_hack(view, view.units[HACKER], target, prepare=1).plan
    shown = hack_forecast(view, view.units[HACKER].having(plan)).operations[0]
    raid.order("commandos", SetPlan(HACKER, plan))
    raid.wait(len(shown.phases) - 1)
    assert not raid.seen(events.HackChecked)
    assert len(shown.check.dice) == (1 if cortex else 0)
    helps = range(1, cortex + 1) or [None]
    products = {first * second: (first, second) for first, second in D10X}
    passing = 0
    for product, faces in products.items():
        for help in helps:
            raid.script(**{f"network_{purpose}": [faces]}, network_extra_die=[help] if help else [])
            if succeeded(raid.wait(1)):
                passing += len([each for each in D10X if each[0] * each[1] == product])
            raid.undo()
    assert 0 < shown.chance == pytest.approx(passing / 100 / len(helps))


def test_one_click_walks_jacks_in_and_attacks_the_guard_in_the_phases_shown():
    raid = Raid.on(
        asset("tracer", "hall"), asset("camera", "hall", at=at(9), radius=1), nodes={"hall": {"known": True}}
    )
    raid.edit(Drag(HACKER, at(9)))
    view = raid.view("commandos")
    plan = propose_hack(view, view.units[HACKER], "camera").plan
    shown = hack_forecast(view, view.units[HACKER].having(plan)).operations
    assert [each.word for each in shown] == ["Jack in", "Move", "Attack", "Take"]
    raid.order("commandos", SetPlan(HACKER, plan))
    raid.script(network_attack=[PASSES], network_neutralisation=[PASSES]).wait(10)
    reports = [each for each in raid.reports if any(isinstance(event, events.Operated) for event in each.events)]
    assert [report.clock.phase for report in reports] == [each.phases[-1] for each in shown]
    assert not raid.seen(Skipped)


def test_the_gm_sets_networks_and_avatars_but_cannot_break_them():
    raid = Raid.on(asset("turret", who="skitter")).hack()
    network = raid.network
    assert raid.edit(SetNetwork(network.having(replace(network.assets[0], holder="commandos")))) is None
    assert raid.unit(2).side == "commandos"
    assert raid.edit(SetAvatar(HACKER, replace(raid.avatar(), route=("entry", "hall"), damage=7))) is None
    assert "store" in known_nodes(raid)
    assert raid.edit(SetNetwork(replace(network, nodes=network.nodes[:2]))) is Refusal.UNKNOWN
    assert raid.edit(SetNetwork(replace(network, side="nobody"))) is Refusal.UNKNOWN
    assert raid.edit(SetAvatar(HACKER, replace(raid.avatar(), route=("entry", "nowhere")))) is Refusal.UNKNOWN


@pytest.mark.parametrize("when", [NodeEntered("hall"), IsHacked("alarm_bell")])
def test_triggers_watch_a_network_and_sound_its_alarm(when):
    scenario = network_scenario(asset("data", "entry", id="alarm_bell", size=10, unlocked=True))
    triggers = (Trigger("first", when, (SoundAlarm(),)), Trigger("second", AlarmSounds("net"), (SoundAlarm(),)))
    raid = Raid(replace(scenario, preparation=Preparation(triggers)), 1)
    assert not raid.wait(1).hack().network.alarm
    raid.hack(do("copy", "alarm_bell"), do("move", "hall"))
    fired = [event.name for report in raid.reports for event in report.events if event.TAG == "trigger_fired"]
    assert (raid.network.alarm, fired) == (True, ["first", "second"])


def test_a_flatline_can_be_fitted_as_an_augment():
    fitted = {"deck": False, "augments": [{"id": "brain_implant"}, {"id": "deck"}, {"id": "flatline"}]}
    raid = traced(hacker=fitted, switches=["cyberspace", "augments"]).script(flatline=[PASSES])
    raid.hack(do("attack", "lookout"))
    assert raid.only(events.ProgramHit, by=events.BY_FLATLINE).amount == 81


def test_what_a_rival_does_in_a_found_node_shows_only_to_a_hacker_who_goes_there():
    units = (put("hacker", 5, side="red"), put("skitter", 30))
    raid = Raid.on(asset("data", size=10), units=units)
    raid.script(network_confiscation=[PASSES]).hack(do("unlock", "data"), id=MATE)

    def believes_unlocked(side):
        (network,) = raid.view(side).networks
        assert not network.last_seen
        return network.asset("data").unlocked

    assert [believes_unlocked(side) for side in ("red", "aliens", "commandos")] == [True, True, False]
    raid.hack()
    assert believes_unlocked("commandos")


def test_the_plan_knows_whether_the_trace_will_overtake_it():
    raid = traced()

    def is_overtaken(*operations):
        raid.plan(HACKER, hack=operations)
        view = raid.view("commandos")
        return is_overtaken_by_trace(hack_forecast(view, view.units[HACKER]))

    phases = phases_until_struck(raid.avatar())
    assert not is_overtaken(do("search", prepare=phases - 1))
    assert is_overtaken(do("search", prepare=phases))
    assert not is_overtaken(do("misdirect"), do("search", prepare=phases))


def test_operations_count_among_the_actions():
    raid = Raid.on().hack(do("move", "hall"), do("move", "entry"), do("jack_out"))
    actions = usage_in(raid.reports, raid.scene.units, raid.scene.settings.rules).actions
    done = {action: times for (_, action), times in actions.items()}
    assert done == {"hack_jack_in": 1, "hack_move": 2, "hack_jack_out": 1}
    assert set(done) <= set(action_ids(raid.scene.game_data))
