"""A local session that follows the tutorial's course."""

from game.session.local_session import LocalSession, Stage
from game.session.match import Match
from game.tutorial.course import Course


class TutorialSession(LocalSession):
    """The course is reviewed whenever the player has watched the battle up to a pause."""

    def __init__(self, match: Match, save_slot: str | None) -> None:
        super().__init__(match, save_slot)
        self.course = Course(match)

    @property
    def allows_rewind(self) -> bool:
        return False

    def move_on(self) -> None:
        if self.stage is Stage.WATCHING or self.course.first_report is None or self._match.outcome:
            self.course.review()
        super().move_on()

    def skip_lesson(self) -> None:
        """Goes on to the next lesson. It must be a Command phase."""
        self.course.begin(self.course.number + 1)
        self.move_on()
