"""Pages, stages and dialogs share one set of names."""

from collections import Counter

from game.app.routes import DIALOGS, PAGES, STAGES


def test_no_name_leads_to_two_pages():
    uses = Counter([*PAGES, *STAGES, *DIALOGS, "match"])
    assert [name for name, count in uses.items() if count > 1] == []
