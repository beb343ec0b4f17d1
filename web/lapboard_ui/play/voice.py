"""What is read aloud at a table, and when anybody is there to need it."""

from lapboard_ui.play.session import Session
from lapboard_ui.play.tabletop.speech import Prompt
from lapboard_ui.storage.settings import Settings


def is_listened_to(session: Session, settings: Settings, to_all: bool) -> bool:
    """While a hand is open, its holder's help decides. Otherwise anybody's at the table does."""
    holder = session.sight.holder
    is_for_all = to_all or holder is None or session.is_between_rounds
    listeners = session.people if is_for_all else (holder,)
    return settings.reads_aloud(any(map(session.scene.is_child, listeners)))


def read_aloud(session: Session, prompt: Prompt) -> None:
    """The news and the prompt, each once. Computer players' turns go by without a word."""
    speech = session.table.speech
    session.gate.report(speech.news(), session.scene.view.log)
    session.gate.prompt(
        prompt.text,
        more=prompt.aloud,
        for_all=lambda: speech.spoken_prompt(session.public_scene),
        aloud=prompt.seat is None or prompt.seat in session.people,
        to_all=prompt.seat is None,
    )
