"""The catalogues are complete, and their sentences agree."""

import ast
import json
import re
import subprocess
from datetime import date
from itertools import product
from pathlib import Path

import pytest

from game.core.model import COLOURS, LINES, Guess, Question
from game.core.view import Turn
from game.ui import i18n, phrases
from game.ui.i18n import LANGUAGES, PLACEHOLDER, choose_language, words

LOCALES = Path(i18n.__file__).parent / "locales"
COUNTS = (0, 1, 2, 1.5, 1_000_000)
PLURAL_SAMPLES = (*range(125), 0.1, 0.9, 1.1, 1.5, 1.9, 2.5, 1000, 10**6, 10**6 + 1, 2 * 10**6)
LETTERS = {"colour": COLOURS, "line": LINES}

every_language = pytest.mark.parametrize("language", LANGUAGES)


def by_stem(language):
    """{stem: {suffix: template}}, where a suffix is a plural category, a word form or empty."""
    grouped = {}
    for key, template in words(language).messages.items():
        name, _, suffix = key.partition("_")
        grouped.setdefault(name, {})[suffix] = template
    return grouped


def is_word(key):
    return key.partition(".")[0] in LETTERS


def facts_of(*templates):
    return {match[1] for template in templates for match in PLACEHOLDER.finditer(template)}


def plain_spaces(text):
    return re.sub("[\u00a0\u202f]", " ", text)


@pytest.fixture(scope="module")
def cldr():
    """Each language's plural categories, and the category of each sample, according to node."""
    script = """
        const [languages, counts] = JSON.parse(process.argv[1]);
        console.log(JSON.stringify(Object.fromEntries(languages.map((language) => {
            const rules = new Intl.PluralRules(language);
            const categories = rules.resolvedOptions().pluralCategories;
            return [language, {categories, samples: counts.map((count) => rules.select(count))}];
        }))));
    """
    command = ["node", "-e", script, json.dumps([list(LANGUAGES), PLURAL_SAMPLES])]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def test_every_catalogue_is_a_language_and_the_reverse():
    assert {path.name for path in LOCALES.iterdir()} == {f"{code}.json" for code in LANGUAGES}


@every_language
def test_keys_are_those_of_english_in_its_order(language):
    assert set(by_stem(language)) == set(by_stem("en"))
    assert list(by_stem(language)) == list(by_stem("en"))


@every_language
def test_no_key_is_repeated_or_empty(language):
    pairs = json.loads((LOCALES / f"{language}.json").read_bytes(), object_pairs_hook=list)
    assert [key for key, text in pairs if text] == list(words(language).messages)


@every_language
def test_placeholders_are_those_of_english(language):
    english = by_stem("en")
    for key, forms in by_stem(language).items():
        wanted = facts_of(*english[key].values())
        for suffix, template in forms.items():
            # A singular may do without its number, as in "Guess".
            optional = {"count"} & wanted if suffix == "one" else set()
            assert facts_of(template) | optional == wanted, (key, suffix)


@every_language
def test_plurals_have_every_category(language, cldr):
    english = by_stem("en")
    for key, forms in by_stem(language).items():
        if is_word(key):
            continue
        plain, plural = {""}, set(cldr[language]["categories"])
        if "" not in english[key]:
            allowed = [plural]
        elif "count" in facts_of(english[key][""]):
            allowed = [plain, plural]
        else:
            allowed = [plain]
        assert set(forms) in allowed, key


@every_language
def test_a_singular_that_has_its_number_is_not_the_plural_with_a_word_missing(language):
    for key, forms in by_stem(language).items():
        if "{{count}}" in forms.get("one", ""):
            assert not set(forms["one"].split()) < set(forms["other"].split()), key


@every_language
@pytest.mark.parametrize("kind", LETTERS)
def test_words_have_just_the_forms_that_sentences_ask_for(language, kind):
    wanted = {""} | {
        "_".join(word for word in (match[2] or "").split(", ") if word != "or")
        for template in words(language).messages.values()
        for match in PLACEHOLDER.finditer(template)
        if match[1] in (kind, f"{kind}s")
    }
    grouped = by_stem(language)
    for letter in LETTERS[kind]:
        assert set(grouped[f"{kind}.{letter}"]) == wanted, letter


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_every_key_in_the_source_exists():
    used = {
        key
        for path in LOCALES.parents[1].rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and node.args
        if getattr(node.func, "id", getattr(node.func, "attr", "")) == "t"
        for key in literals(node.args[0])
    }
    assert len(used) > 100
    assert used - set(by_stem("en")) == set()


@every_language
def test_every_message_renders(language):
    t = words(language)
    values = {
        "colour": COLOURS,
        "colours": [*COLOURS, "ro", "ygb", COLOURS],
        "line": LINES,
        "count": COUNTS,
    }
    for key, forms in by_stem(language).items():
        names = sorted(facts_of(*forms.values()) | {"count"})
        for chosen in product(*(values.get(name, ["x"]) for name in names)):
            text = t(key, **dict(zip(names, chosen, strict=True)))
            assert text and not re.search("[{}]|  ", text), (key, text)


@every_language
def test_plural_rules_are_those_of_cldr(language, cldr):
    ours = [LANGUAGES[language].plural(count) for count in PLURAL_SAMPLES]
    assert ours == cldr[language]["samples"]


@every_language
def test_a_year_has_twelve_months_and_a_week_seven_days(language):
    t = words(language)
    assert [len(t(key).split(",")) for key in ("date.months", "date.weekdays")] == [12, 7]


@every_language
def test_lessons_name_the_buttons(language):
    t = words(language)
    assert t("confirm.ask") in t("guide.ask")
    assert t("confirm.guess", count=1) in t("guide.cross")


@every_language
def test_the_tightest_labels_are_short(language):
    t = words(language)
    for key in ("home.new", "home.spent", "home.gave-up", "home.streak"):
        assert len(t(key, count=99)) <= 16, key
    assert len(t("board.goal-to-beat", count=9)) <= 14


def test_french_punctuation_keeps_to_its_word():
    for key, template in words("fr").messages.items():
        assert not re.search("(?<!\u202f)[?!:;»]|«(?!\u202f)", template.replace("B?ogb", "")), key


@pytest.mark.parametrize(
    ("language", "answer", "sentence"),
    [
        ("en", "o", "Column B has orange. No red or green."),
        ("en", "", "Column B has no red, orange or green."),
        ("fr", "rog", "La colonne B contient du rouge, de l’orange et du vert."),
        ("fr", "rg", "La colonne B contient du rouge et du vert. Pas d’orange."),
        ("fr", "", "Colonne B : pas de rouge, pas d’orange et pas de vert."),
        ("de", "o", "In Spalte B gibt es Orange. Kein Rot und kein Grün."),
        ("de", "", "Spalte B hat kein Rot, kein Orange und kein Grün."),
        ("nl", "o", "In kolom B zit oranje. Geen rood of groen."),
        ("nl", "", "In kolom B zit geen rood, oranje of groen."),
    ],
)
def test_answers_agree(language, answer, sentence):
    turn = Turn(Question(line="B", colours="rog"), answer)
    assert plain_spaces(phrases.say_turn(words(language), turn)) == sentence


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("en", "Orange in B2? No, B2 is not orange."),
        ("fr", "De l’orange en B2 ? Non, pas d’orange en B2."),
        ("de", "Orange auf B2? Nein, auf B2 liegt kein Orange."),
        ("nl", "Oranje op B2? Nee, B2 is niet oranje."),
    ],
)
def test_guesses_agree(language, sentences):
    t, guess = words(language), Guess(cell="B2", colour="o")
    said = f"{phrases.say_move(t, guess)} {phrases.say_turn(t, Turn(guess, ''))}"
    assert plain_spaces(said) == sentences


@pytest.mark.parametrize(
    ("language", "points"),
    [
        ("en", ["0 points", "1 point", "2 points", "1.5 points", "1,000,000 points"]),
        ("fr", ["0 point", "1 point", "2 points", "1,5 point", "1 000 000 de points"]),
        ("de", ["0 Punkte", "1 Punkt", "2 Punkte", "1,5 Punkte", "1.000.000 Punkte"]),
        ("nl", ["0 punten", "1 punt", "2 punten", "1,5 punten", "1.000.000 punten"]),
    ],
)
def test_counts_agree(language, points):
    assert [plain_spaces(words(language)("points", count=count)) for count in COUNTS] == points


def test_the_plural_follows_the_number_as_shown():
    assert words("en")("points", count=0.96) == "1 point"
    assert words("en")("board.points", count=-1) == "point"
    assert words("fr")("points", count=1.96) == "2\u00a0points"


@pytest.mark.parametrize(
    ("language", "value", "text"),
    [
        ("en", 10_077_696, "10,077,696"),
        ("fr", 10_077_696, "10\u202f077\u202f696"),
        ("de", 1234.56, "1.234,6"),
        ("nl", -2.5, "−2,5"),
        ("en", 8.0, "8"),
        ("en", -0.01, "0"),
    ],
)
def test_numbers(language, value, text):
    assert words(language).number(value) == text


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "2 March 2027"), ("fr", "2 mars 2027"), ("de", "2. März 2027"), ("nl", "2 maart 2027")],
)
def test_dates(language, text):
    assert plain_spaces(words(language).date(date(2027, 3, 2))) == text


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [
        (["fr-BE", "nl"], "fr"),
        (["NL-be"], "nl"),
        (["", "gsw", "de-CH", "en"], "de"),
        (["fry", "ja"], "en"),
        ([], "en"),
    ],
)
def test_the_first_language_that_we_have_is_chosen(wanted, chosen):
    assert choose_language(wanted) == chosen


@every_language
def test_right_to_left_names_are_isolated(language):
    t = words(language)
    text = t("home.versus", name="שרה", rival="ليلى")
    assert "\u2068שרה\u2069" in text and "\u2068ليلى\u2069" in text
    assert "\u2068" not in t("home.versus", name="Zoë", rival="")


def test_a_name_is_neither_capitalised_nor_read_as_a_template():
    assert words("en")("game.won.named", name="zoë {{count}}") == "zoë {{count}} wins!"


@every_language
def test_a_wrong_guess_is_not_called_by_the_reviews_word_for_a_mistake(language):
    t = words(language)
    assert t("figures.mistakes").lower() not in t("tally.misses", count=5).lower().split()
