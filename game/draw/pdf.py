"""The fonts, paper sizes and colours that all of the game's PDFs share."""

from functools import cache
from io import BytesIO

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.base.folders import ASSETS

REGULAR = "Lato"
BOLD = "Lato-Bold"
PAPERS: dict[str, tuple[float, float]] = {"a4": A4, "letter": LETTER}

INK = HexColor("#151b24")
MUTED = HexColor("#5b6776")
RULE = HexColor("#b9c2cd")
TINT = HexColor("#eef4f8")
ACCENT = HexColor("#0b7fa6")


@cache
def _register_fonts() -> None:
    registerFont(TTFont(REGULAR, str(ASSETS / "fonts" / "Lato-Regular.ttf")))
    registerFont(TTFont(BOLD, str(ASSETS / "fonts" / "Lato-Bold.ttf")))


def start_pdf(title: str, size: tuple[float, float]) -> Canvas:
    """A blank document with the fonts ready. `size` is that of its pages, in points."""
    _register_fonts()
    canvas = Canvas(BytesIO(), pagesize=size, initialFontName=REGULAR)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setCreator("Scale Zero")
    return canvas


def finish_pdf(canvas: Canvas) -> bytes:
    """Ends a document, and returns the content of its file."""
    return bytes(canvas.getpdfdata())  # type: ignore[no-untyped-call]
