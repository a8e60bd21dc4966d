"""Draws a tour's missions at its base: the list of them all, and the report of the last."""

from game.draw.palette import ACCENT, DANGER, FAINT, HEALTH, MUTED, PANEL, POWER, TEXT, Colour, mix
from game.model.tour import Mission, MissionReport, MissionResult, Tour
from game.ui.widgets import Box, Ui

RESULT_ICONS: dict[MissionResult, tuple[str, Colour]] = {
    "won": ("check", HEALTH),
    "drawn": ("minus", POWER),
    "lost": ("close", DANGER),
}


def draw_mission_list(ui: Ui, box: Box, tour: Tour, current: Mission | None) -> None:
    """Lists the missions played, then those to come. `current` is the first to come, and may be a rescue."""
    ui.heading(box.cut_top(26).inset(6, 0), "Missions")
    to_come = list(tour.itinerary[tour.missions_finished :])
    if current and current.rescue:
        to_come.insert(0, current)
    played = len(tour.log)
    total = played + len(to_come)
    for index, row in ui.rows(box, "missions", total, 34, 2, show=min(played + 1, total - 1)):
        if index < played:
            _draw_played_mission(ui, row, tour.log[index])
        else:
            _draw_coming_mission(ui, row, to_come[index - played], is_current=index == played)


def draw_mission_report(ui: Ui, column: Box, report: MissionReport) -> None:
    """Draws a mission's result, award and news, cut off the top of `column`."""
    icon, colour = RESULT_ICONS[report.result]
    news = " ".join(report.news)
    news_height = ui.paragraph_height(news, column.w - 64, 13) if news else 0
    box = column.cut_top(62 + news_height, 14)
    ui.plate(box, mix(PANEL, colour, 0.08), mix(PANEL, colour, 0.45), 8)
    box = box.inset(12, 10)
    ui.icon(box.cut_left(28, 12).cut_top(42), icon, colour, 24)
    ui.text(box.cut_top(22), f"{report.mission.title}: {report.result}, for {report.points} points", 16, bold=True)
    ui.tip(box, "Each commando who took part earns this. An Advanced character earns triple.")
    ui.text(box.cut_top(20), _award_text(report), 13, MUTED)
    if news:
        ui.paragraph(box, news, 13, POWER)


def _draw_played_mission(ui: Ui, row: Box, report: MissionReport) -> None:
    mark = row.cut_left(32)
    ui.tip(row, "\n".join((f"{report.result.title()}. {_award_text(report)}", *report.news)))
    ui.icon(mark, *RESULT_ICONS[report.result])
    ui.text(row.cut_right(32).inset(4, 0), f"+{report.points}", 13, MUTED, align="right")
    ui.text(row, report.mission.title)


def _draw_coming_mission(ui: Ui, row: Box, mission: Mission, is_current: bool) -> None:
    if is_current:
        ui.plate(row, mix(PANEL, ACCENT, 0.2), ACCENT)
    dot = row.cut_left(32).centred(8, 8)
    if is_current:
        ui.plate(dot, ACCENT, radius=4)
    else:
        ui.plate(dot, None, FAINT, radius=4)
    ui.text(row, mission.title, colour=TEXT if is_current else MUTED, bold=is_current)


def _award_text(report: MissionReport) -> str:
    """What a mission's points were awarded for, in one line."""
    return " · ".join(f"{reason} +{points}" for reason, points in report.award.items())
