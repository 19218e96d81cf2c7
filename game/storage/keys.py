"""The keys of storage. A name that ends in a colon is a prefix. See docs/formats.md."""

UNDER_WAY = "game:"
ARCHIVE = "past:"
RECENT = "recent"
QUARANTINE = "aside:"
ACKNOWLEDGED = "acknowledged"
DELETIONS = "deletions"

# Caches, which are not backed up.
INDEX = "index"
STREAKS = "streak"
SKILLS = "skill:"
DERIVED = "derived:"  # the features' own, dropped whenever a record or a daily's result changes
DRAFT = "draft"

PREFIXES = (UNDER_WAY, ARCHIVE, QUARANTINE, SKILLS, DERIVED, "settings:")
