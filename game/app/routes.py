"""Where each page lives, as "<module of game.app.pages>:<its Page>". It loads when opened."""

# These have an entry in the browser's history, which a reload returns to.
PAGES = {
    "calendar": "calendar:CALENDAR",
    "delete": "delete:DELETE",
    "home": "home:HOME",
    "install": "transfer:INSTALL",
    "lesson": "lessons:LESSON",
    "lessons": "lessons:LIST",
    "real-box": "real_box:WAY_IN",
    "record": "record:RECORD",
    "retry": "retry:RETRY",
    "review": "review:REVIEW",
    "review-master": "review:MASTER",
    "review-move": "review:MOVE",
    "rules": "rules:RULES",
    "settings": "settings:SETTINGS",
    "setup": "setup:SETUP",
}

# The route "match" shows one of these: that of its stage, unless its mode names another.
STAGES = {
    "answer-master": "my_code:ANSWER_MASTER",
    "code": "code:CODE",
    "decode": "decode:DECODE",
    "duel-over": "duel:DUEL_OVER",
    "enter": "entering:ENTER",
    "entered": "real_box:ENTERED",
    "game-over": "game_over:GAME_OVER",
    "handover": "code:HANDOVER",
    "round-over": "round_over:ROUND_OVER",
    "set-cubes": "real_box:SET_CUBES",
    "tutorial": "tutorial:GUIDED",
    "waiting": "duel:WAITING",
    "watch": "watch:WATCH",
}

DIALOGS = {
    "contradiction": "corrections:CONTRADICTION",
    "copy": "sharing:COPY",
    "entries": "corrections:ENTRIES",
    "entry": "corrections:ENTRY",
    "delete-all": "delete:ALL",
    "delete-game": "delete:GAME",
    "delete-oldest": "delete:OLDEST",
    "exported": "transfer:EXPORTED",
    "give-up": "menu:GIVE_UP",
    "handicap": "setup:HANDICAP",
    "leave": "home:LEAVE",
    "menu": "menu:MENU",
    "moves": "decode:MOVES",
    "new-game": "home:NEW_GAME",
    "offer-coach": "coach:OFFER",
    "paste": "duel:PASTE",
    "paste-backup": "transfer:PASTE",
    "qr": "sharing:QR",
    "rename": "record:RENAME",
    "standings": "menu:STANDINGS",
}
