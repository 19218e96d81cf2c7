"""Exporting and importing, which the settings and the record both offer."""

from functools import partial

from game.app.effects import Download, PickFile
from game.app.jobs import job
from game.app.messages import Control, Message
from game.app.state import State
from game.app.world import World
from game.core.errors import Refusal
from game.stats.figures import Record
from game.thinking import Thinking


def file_of(world: World) -> Download:
    from game.storage.backup import export

    return Download(f"nine-cubes-{world.today}.json", export(world.saved, world.now()))


class Export(Message):
    def apply(self, state: State, world: World) -> State:
        file = file_of(world)
        state = state.with_settings(state.settings._replace(backed_up=world.now()))
        return state.do(file).go("exported", file.name)


class ChooseFile(Message):
    def apply(self, state: State, world: World) -> State:
        return state.do(PickFile())


class Import(Message):
    data: bytes

    def apply(self, state: State, world: World) -> State:
        task = job(Imported, None, partial(_importing, world, self.data), needs_data=False)
        return state if importing(state) else state._replace(tasks=(*state.tasks, task))


class Imported(Message):
    outcome: int | Refusal  # how many games were added or brought up to date

    def apply(self, state: State, world: World) -> State:
        state, t, outcome = state.forget(Record), state.t, self.outcome
        if isinstance(outcome, Refusal):
            return state.tell(f"{state.refused(outcome)} {t('backup.untouched')}")
        return state.tell(t("backup.imported", count=outcome) if outcome else t("backup.same"))


def _importing(world: World, data: bytes) -> Thinking[int | Refusal]:
    from game.storage.backup import restoring

    try:
        restored = yield from restoring(world.saved, data)
    except Refusal as refusal:
        return refusal
    return restored.added + restored.updated


def importing(state: State) -> bool:
    return any(task.key == (Imported, None) for task in state.tasks)


CONTROLS: dict[str, Control] = {"export": Export, "pick-file": ChooseFile}
