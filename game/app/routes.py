"""Where each page lives, as "<module of game.app.pages>:<its Page>". It loads when opened."""

# These have an entry in the browser's history, which a reload returns to.
PAGES = {
    "calendar": "calendar:CALENDAR",
    "home": "home:HOME",
    "install": "transfer:INSTALL",
    "lesson": "lessons:LESSON",
    "lessons": "lessons:LIST",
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
    "code": "code:CODE",
    "decode": "decode:DECODE",
    "duel-over": "duel:DUEL_OVER",
    "game-over": "game_over:GAME_OVER",
    "handover": "code:HANDOVER",
    "round-over": "round_over:ROUND_OVER",
    "tutorial": "tutorial:GUIDED",
    "waiting": "duel:WAITING",
    "watch": "watch:WATCH",
}

DIALOGS = {
    "copy": "sharing:COPY",
    "exported": "transfer:EXPORTED",
    "give-up": "menu:GIVE_UP",
    "leave": "home:LEAVE",
    "menu": "menu:MENU",
    "moves": "decode:MOVES",
    "new-game": "home:NEW_GAME",
    "offer-coach": "coach:OFFER",
    "paste": "duel:PASTE",
    "paste-backup": "transfer:PASTE",
    "qr": "sharing:QR",
}
