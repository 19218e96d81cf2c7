"""The dialog that renames a person in the record, or merges them with another."""

from collections.abc import Sequence
from typing import NamedTuple

from game.features.record.past_rounds import person_name
from game.match.seats import NAME_LIMIT
from game.stats.figures import Person
from game.ui.i18n import Words
from game.ui.markup import Markup, el
from game.ui.widgets import actions, button, confirm, dialog, field

FIELD = "new-name"


class Form(NamedTuple):
    person: Person
    typed: str
    error: str
    others: Sequence[Person]  # who have a name
    twin: Person | None  # the one of those whose name is typed
    earlier: Person | None  # who was last renamed to this person


def rename(t: Words, form: Form) -> Markup:
    name = person_name(t, form.person)
    more = {"error": form.error, "maxlength": str(NAME_LIMIT), "data_enter": "confirm"}
    box = field(FIELD, t("rename.label"), form.typed, **more)
    others = [
        button(
            "pick-name",
            el("bdi", other.name),
            value=other.name,
            look="option",
            aria_pressed=other == form.twin,
        )
        for other in form.others
    ]
    same = el("fieldset.choice", el("legend", t("rename.same")), el("div.record-tabs", others))
    merging = form.twin and el("p.note", t("rename.merging", name=name, rival=form.twin.name))
    undo = form.earlier and button(
        "undo-rename", t("rename.undo", name=person_name(t, form.earlier), rival=name), look="link"
    )
    main = confirm(t("rename.merge" if form.twin else "rename.button"))
    title = t("rename.open", name=name)
    return dialog(t, "rename", title, box, same if others else None, merging, actions(main), undo)
