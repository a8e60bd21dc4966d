"""The dialog that exports a map as a picture, for another tabletop, or to print."""

import time
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import ClassVar

import platformdirs
import pygame

from game.base.faults import BadInputError
from game.draw.export.picture_formats import PICTURE_FORMATS, check_fits
from game.draw.export.printout import make_printout
from game.draw.export.scene_files import UNIVERSAL_VTT, has_scene_file, make_map_file, scene_advice, write_map_file
from game.draw.export.source import BARE_MAP, ExportJob, ExportOptions, ExportSource, draw_in_steps
from game.draw.export.tabletops import PLAIN_PICTURE, TABLETOPS, Layout, default_hex_size
from game.draw.export.tiling import INCH, MM, Tiling, choose_tiling
from game.draw.ground.painter import map_pixel_size
from game.draw.palette import ACCENT, BACKDROP, DANGER, MUTED, POWER, WHITE
from game.files.documents import write_export
from game.files.file_names import unused_path
from game.ui.dialogs import Dialog, Progress
from game.ui.file_browser import FileBrowser
from game.ui.widgets import Box, Ui
from game.ui.window import Window

PICTURE = "picture"
PRINT = "print"
TARGETS = {PICTURE: "A picture", PRINT: "Paper (PDF)"} | {key: each.name for key, each in TABLETOPS.items()}
FORMATS = {suffix: PICTURE_FORMATS[suffix].name for suffix in (".png", ".jpg", ".webp")}
FORMATS_WITH_WALLS = FORMATS | {UNIVERSAL_VTT: "UVTT"}
TAKES_UNIVERSAL_VTT = ("maptool", "roll20")
PRINTED_HEX_SIZES = {
    INCH: "1 inch",
    1.25 * INCH: "1.25 inches",
    1.5 * INCH: "1.5 inches",
    2 * INCH: "2 inches",
    0.5 * INCH: "Half an inch",
    **{millimetres * MM: f"{millimetres} mm" for millimetres in (15, 20, 25, 28, 30, 32, 40)},
    0.0: "Fit on one page",
}
CONTENT_OPTIONS = {
    "grid": ("Hex grid", "Draw the lines between hexes."),
    "numbers": ("Hex numbers", "Write each hex's column and row in it."),
    "units": ("Units", "Draw units, items and smoke where they are now."),
    "marks": ("Zones and labels", "Draw the zones and labels that this viewer may see."),
    "ink": ("Save ink", "Leave most of the paper white."),
}
"""The label and the tooltip for each field of `ExportOptions` that can be switched."""
PREVIEW_SECONDS = 0.02
"""How long the preview is worked on in each frame."""
LARGEST_PREVIEW_HEX = 120
SMALLEST_NUMBERED_HEX = 12


class ExportDialog(Dialog):
    """The export options beside a preview. `subjects` has the map as each viewer sees it, by the viewer's name."""

    title = "Export"
    size = (1000, 600)
    _last_folder: ClassVar[Path | None] = None
    """Where the last export went, since the program was started."""

    def __init__(self, subjects: Mapping[str, ExportSource], folder: Path | None = None) -> None:
        self.subjects = subjects
        self.viewer = next(iter(subjects))
        documents = platformdirs.user_documents_path()
        self.folder = folder or self._last_folder or (documents if documents.is_dir() else Path.home())
        self.paper = "a4"
        self.picture_suffix = ".png"
        self.printed_hex_size = INCH
        self.with_counters = True
        self.contents = ExportOptions()
        self._set_target(PICTURE)
        self._preview_made_for: object = None
        self._preview: pygame.Surface | None = None
        self._preview_steps: ExportJob[pygame.Surface] | None = None

    @property
    def subject(self) -> ExportSource:
        """The map as the chosen viewer sees it."""
        return self.subjects[self.viewer]

    def body(self, ui: Ui, box: Box) -> None:
        foot = box.cut_bottom(36, 16)
        self._draw_options(ui, box.cut_left(300, 24))
        try:
            plan = self._make_plan()
            refusal = ""
        except BadInputError as error:
            plan = None
            refusal = str(error)
        self._draw_summary(ui, box.cut_bottom(130, 12), plan, refusal)
        self._draw_preview(ui, box, plan)
        if self.footer(ui, foot, "Export…", tip="Choose a file name, and export.", disabled=refusal) and plan:
            self._choose_file(ui.window, plan)

    def _set_target(self, target: str) -> None:
        """Changes what the export is for, and resets the options to those usual for it."""
        self.target = target
        if self.picture_suffix == UNIVERSAL_VTT and target not in TAKES_UNIVERSAL_VTT:
            self.picture_suffix = ".png"
        usual = ExportOptions() if target == PICTURE else BARE_MAP
        self.contents = replace(self.contents, units=usual.units, marks=usual.marks, ink=False)
        if target in TABLETOPS:
            self.hex_pixels = TABLETOPS[target].usual_size
        else:
            self.hex_pixels = default_hex_size(self.subject.board.grid)

    def _draw_options(self, ui: Ui, box: Box) -> None:
        row = partial(ui.labelled_row, box)
        target = ui.dropdown(row("For"), "Export for", TARGETS, self.target, tip="Where the map will be used.")
        if target != self.target:
            self._set_target(target)
        if len(self.subjects) > 1:
            tip = "A side's export shows only what that side may know."
            self.viewer = ui.dropdown(row("Seen by"), "Viewer", list(self.subjects), self.viewer, tip=tip)
        if self.target == PRINT:
            self.printed_hex_size = ui.dropdown(
                row("Hex size"), "Printed hex", PRINTED_HEX_SIZES, self.printed_hex_size, tip="From flat to flat."
            )
            self.paper = ui.choice(row("Paper"), {"a4": "A4", "letter": "Letter"}, self.paper, tip="The paper's size.")
        else:
            sizes = TABLETOPS.get(self.target, PLAIN_PICTURE).sizes
            tip = "A hex's size in pixels, from flat to flat."
            if isinstance(sizes, range):
                self.hex_pixels = ui.stepper(
                    row("Hex pixels"), "Pixels a hex", self.hex_pixels, sizes[0], sizes[-1], 2, tip=tip
                )
            else:
                labels = {size: str(size) for size in sizes}
                self.hex_pixels = ui.choice(row("Hex pixels"), labels, self.hex_pixels, tip=tip)
            tip = "PNG is exact. JPEG and WebP make much smaller files."
            formats = FORMATS
            if self.target in TAKES_UNIVERSAL_VTT:
                formats = FORMATS_WITH_WALLS
                tip += " Universal VTT has the walls and doors too."
            self.picture_suffix = ui.choice(row("Format"), formats, self.picture_suffix, tip=tip)
        box.cut_top(8)
        for name, (label, tip) in CONTENT_OPTIONS.items():
            if self.subject.view is not None or name not in ("units", "marks"):
                is_on = ui.toggle(box.cut_top(30, 4), label, getattr(self.contents, name), tip=tip)
                self.contents = replace(self.contents, **{name: is_on})
        if self.target == PRINT and self.printed_hex_size and self.subject.view is not None:
            tip = "Add pages of counters to cut out, and a card for each type of unit."
            self.with_counters = ui.toggle(box.cut_top(30), "Counters and stat cards", self.with_counters, tip=tip)

    def _make_plan(self) -> Layout | Tiling:
        """The layout of the picture, or of the printed pages. Raises BadInputError if it cannot be made."""
        grid = self.subject.board.grid
        if self.target == PRINT:
            return choose_tiling(grid, self.paper, self.printed_hex_size or None)
        layout = TABLETOPS.get(self.target, PLAIN_PICTURE).layout(grid, self.hex_pixels)
        if self.picture_suffix in PICTURE_FORMATS:
            check_fits(self.picture_suffix, layout.rect.size)
        return layout

    def _summary_lines(self, plan: Layout | Tiling) -> list[str]:
        """Lines that say what the file will be, and what to do with it."""
        if isinstance(plan, Tiling):
            return [plan.summary, "Print at 100%, and check a scale bar with a ruler."]
        tabletop = TABLETOPS.get(self.target, PLAIN_PICTURE)
        size = "{:,} × {:,} pixels.".format(*plan.rect.size)
        settings = [f"{name}: {value}" for name, value in tabletop.settings(plan, self.subject.board.metres_per_hex)]
        if has_scene_file(tabletop, self.picture_suffix):
            return [f"{size} A scene file beside it has the walls, the doors and these settings:", *settings]
        return [f"{size} In {tabletop.name}, set:" if settings else size, *settings]

    def _draw_summary(self, ui: Ui, box: Box, plan: Layout | Tiling | None, refusal: str) -> None:
        """Describes the export, or says why it cannot be made. Warns if it would show the GM's secrets."""
        if plan is None:
            ui.paragraph(box, refusal, colour=DANGER)
            return
        view = self.subject.view
        if view is not None and view.side is None and (self.contents.units or self.contents.marks):
            warning = "This is the GM's view: it shows what is hidden from the players."
            ui.text(box.cut_bottom(18), warning, colour=POWER)
        first, *rest = self._summary_lines(plan)
        ui.text(box.cut_top(20), first, bold=True)
        for line in rest:
            ui.text(box.cut_top(18), line, colour=MUTED)

    def _draw_preview(self, ui: Ui, box: Box, plan: Layout | Tiling | None) -> None:
        """Draws the latest finished preview, with the edges of any pages. Starts a new one if an option changed."""
        backdrop = WHITE if self.target == PRINT or self.contents.ink else BACKDROP
        ui.plate(box, backdrop)
        grid = self.subject.board.grid
        room = ui.px(box.inset(8))
        scale = min(room.width / grid.extent[0], room.height / grid.extent[1], LARGEST_PREVIEW_HEX)
        contents = replace(self.contents, numbers=self.contents.numbers and scale >= SMALLEST_NUMBERED_HEX)
        wanted = self.subject, contents, scale, backdrop
        if wanted != self._preview_made_for:
            self._preview_made_for = wanted
            whole_map = pygame.Rect((0, 0), map_pixel_size(grid, scale))
            self._preview_steps = draw_in_steps(self.subject, contents, scale, whole_map, backdrop)
        self._continue_preview(ui)
        if self._preview is None:
            return
        place = self._preview.get_rect(center=room.center)
        with ui.clipped(box):
            ui.surface.blit(self._preview, place)
            if isinstance(plan, Tiling):
                for page in plan.pages:
                    part = pygame.Rect([round(length * scale / plan.hex_size) for length in plan.part(*page)])
                    pygame.draw.rect(ui.surface, ACCENT, part.move(place.topleft), 1)

    def _continue_preview(self, ui: Ui) -> None:
        """Works on any unfinished preview for a moment, and asks for another frame if there is more to do."""
        deadline = time.perf_counter() + PREVIEW_SECONDS
        while self._preview_steps is not None:
            if time.perf_counter() > deadline:
                ui.animate()
                return
            try:
                next(self._preview_steps)
            except StopIteration as finished:
                self._preview = finished.value
                self._preview_steps = None

    def _choose_file(self, window: Window, plan: Layout | Tiling) -> None:
        """Asks for a file name, and then exports to it."""

        def start(path: Path) -> None:
            self.folder = path.parent
            ExportDialog._last_folder = path.parent
            if isinstance(plan, Tiling):
                steps = make_printout(
                    self.subject, self.contents, plan, self.with_counters and bool(self.printed_hex_size)
                )
            else:
                steps = make_map_file(self.subject, self.contents, plan, path.suffix.lower())
            window.push(Progress(f"Exporting {path.name}", steps, lambda content: finish(path, content)))

        def finish(path: Path, content: bytes) -> None:
            tabletop = TABLETOPS.get(self.target, PLAIN_PICTURE)
            lines = [str(path), "", *self._summary_lines(plan)]
            if isinstance(plan, Tiling):
                write_export(path, content)
            elif scene := write_map_file(path, content, self.subject, self.contents, plan, tabletop):
                lines += ["", scene_advice(scene)]
            window.close(self)
            if warning := tabletop.size_warning(content, path.suffix.lower()):
                lines += ["", warning]
            window.tell("Exported", "\n".join(lines))

        suffixes = (
            [".pdf"] if isinstance(plan, Tiling) else list(dict.fromkeys([self.picture_suffix, *PICTURE_FORMATS]))
        )
        name = unused_path(self.folder, self.subject.title, suffixes[0]).name
        window.push(FileBrowser("Export as", self.folder, suffixes, start, name=name))
