"""All that this device keeps for its family."""

from lapboard_ui.storage.family import Family
from lapboard_ui.storage.library import Library
from lapboard_ui.storage.lineups import Lineups
from lapboard_ui.storage.play_time import PlayTime
from lapboard_ui.storage.results.results import Results
from lapboard_ui.storage.settings import Settings
from lapboard_ui.storage.store import Store


class Household:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.settings = settings
        self.family = Family(store)
        self.library = Library(store, self.family)
        self.lineups = Lineups(store, self.family)
        self.results = Results(store, self.family)
        self.time = PlayTime(store)
