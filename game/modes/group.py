"""One code for many friends: hiding it for them, and playing one that came in a link."""

from dataclasses import replace

from game.modes.mode import FRIEND, PERSON, Mode

HOST = Mode(
    name="host",
    icon="M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v6h-6",
    roles=(PERSON, FRIEND),
    first_coder=0,
    averaged=False,
)
KNOWN_CODE = Mode(
    name="known",
    icon="M12 4a3 3 0 1 0 .01 0M6 20a6 6 0 0 1 12 0M4 9a2 2 0 1 0 .01 0M20 9a2 2 0 1 0 .01 0",
    from_link=True,
    decoder_saw_code=True,
    averaged=False,
)
GROUP = replace(
    KNOWN_CODE, name="group", decoder_saw_code=False, averaged=True, second_try=KNOWN_CODE
)
