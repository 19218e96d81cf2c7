"""The messages that apply on every page."""

from game.app import learning, notices, routes
from game.app.flows import flow_of
from game.app.messages import Control, Event, Message, message_of
from game.app.page import front_page, page_at, stepped_back
from game.app.routes import Route, Trail
from game.app.state import Edit, State
from game.app.world import World
from game.match.match import Match
from game.stats.figures import Record
from game.ui.frame import Layout


class Open(Message):
    route: Route

    def apply(self, state: State, world: World) -> State:
        return state.go(self.route)


def opens(kind: type[Route]) -> Control:
    """A control that opens a page or a dialog. Its `data-value` holds the route's fields."""
    return lambda value: Open(kind.read(value))


def _of_feature(address: str) -> Control:
    """A control whose message is declared by a feature, which is imported when it is used."""
    return lambda value: message_of(routes.load(address), value)


class OpenMatch(Message):
    match_id: str

    def apply(self, state: State, world: World) -> State:
        return state.jump(routes.Match(self.match_id))


class OpenReview(Message):
    match_id: str
    round: int

    def apply(self, state: State, world: World) -> State:
        match = world.reader.load(self.match_id)
        review = flow_of(match.mode).review if match else routes.Review
        return state.go(review(self.match_id, self.round))


def _is_about_puzzle(state: State, world: World) -> bool:
    """The topmost page that is about either game decides."""
    for route in reversed(state.pages):
        if about_puzzle := page_at(state, route).about_puzzle:
            return about_puzzle(state, world)
        if isinstance(route, routes.Match):
            return state.playing.puzzle is not None
    return False


class OpenRules(Message):
    """Those of the game in hand."""

    def apply(self, state: State, world: World) -> State:
        return state.go(routes.PuzzleRules() if _is_about_puzzle(state, world) else routes.Rules())


class Back(Message):
    def apply(self, state: State, world: World) -> State:
        return stepped_back(state) or state.go_back()


class Home(Message):
    def apply(self, state: State, world: World) -> State:
        return state.go_home()


class Restore(Message):
    """Go to an entry of the browser's history."""

    trail: Trail

    def apply(self, state: State, world: World) -> State:
        back = stepped_back(state) if self.trail == state.pages else None
        return back or state.jump(*self.trail).close_dialog()


class OpenLink(Message):
    fragment: str

    def apply(self, state: State, world: World) -> State:
        opened: State = routes.load("features.friends.opening:link_opened")(
            state, world, self.fragment
        )
        return opened


class Type(Message):
    field: str
    text: str

    def apply(self, state: State, world: World) -> State:
        last = state.edit
        before = last.before if last and last.field == self.field else state._replace(edit=None)
        edit = Edit(self.field, self.text, before)
        state = state._replace(typed={**state.typed, self.field: self.text}, edit=edit)
        typed = front_page(state).typed
        return typed(state, world, edit) if typed else state


class Refresh(Event):
    """Storage or the date may have changed. Every message reads both anew; this one only that."""

    def apply(self, state: State, world: World) -> State:
        return state.forget(Record)


class Resize(Event):
    layout: Layout

    def apply(self, state: State, world: World) -> State:
        return state._replace(layout=self.layout)


class TakeBack(Message):
    """Undo the change to a match that the toast has told of, unless the match has moved on."""

    before: Match
    after: Match

    def apply(self, state: State, world: World) -> State:
        match = state.match
        if not match or match.rounds != self.after.rounds:
            return state.notify(state.t("notice.other-tab"))
        restored = match._replace(rounds=self.before.rounds, passed=self.before.passed)
        return state.with_match(restored).announce(state.t("notice.undone"))


class Notify(Message):
    key: str  # in the catalogues

    def apply(self, state: State, world: World) -> State:
        return state.notify(state.t(self.key))


# Besides these, each mode's button starts it from anywhere.
ANYWHERE: dict[str, Control] = {
    "ask-link": opens(routes.Paste),
    "back": Back,
    "calendar": opens(routes.Calendar),
    "clue": _of_feature("features.play.explanations:ReadClue"),
    "copy-backup": _of_feature("features.backup.transfer:COPY_BACKUP"),
    "delete": opens(routes.Delete),
    "dismiss": notices.Dismiss,
    "export": _of_feature("features.backup.files:Export"),
    "friends": opens(routes.Friends),
    "groups": opens(routes.Friends),  # its name in released pages
    "home": Home,
    "install": opens(routes.Install),
    "keep-storage": notices.AskToKeep,
    "learn": opens(routes.Learn),
    "lesson": lambda step: Open(learning.route_of(step)),
    "lessons": opens(routes.Learn),
    "make-up": _of_feature("app.starting:MakeUp"),
    "open": OpenMatch,
    "paper": opens(routes.Paper),
    "paste-backup": opens(routes.PasteBackup),
    "pick-file": _of_feature("features.backup.files:ChooseFile"),
    "puzzle-record": opens(routes.PuzzleRecord),
    "ranking": opens(routes.Ranking),
    "record": opens(routes.Record),
    "retry": opens(routes.Retry),
    "review": OpenReview,
    "rules": OpenRules,
    "settings": opens(routes.Settings),
    "tutorial": _of_feature("features.learn.guided:Begin"),
    "update": notices.TakeUpdate,
}
