"""`build DIR`: what it writes, and what it leaves alone."""

import ast
import gzip
import io
import json
import re
import subprocess
import sys
import tarfile

import pytest

from game.cli import CommandError
from game.cli.build.archives import library_imports
from game.cli.build.lists import browser_files
from game.cli.build.node import pinned_versions, program
from game.cli.build.site import RECORD, write_site
from game.cli.build.steps import bytecode
from game.cli.files import MODULES, ROOT, STATIC, read_tree
from tests.checkout import run_game


def members(site, archive):
    [path] = site.glob(f"assets/{archive}-*.bin")
    with tarfile.open(fileobj=io.BytesIO(gzip.decompress(path.read_bytes()))) as tar:
        return tar.getnames()


def test_the_same_sources_give_the_same_site(site, checkout, tmp_path):
    assert read_tree(checkout.build(tmp_path / "again")) == read_tree(site)


def test_an_edit_renames_only_what_it_changes(site, checkout, tmp_path):
    checkout.append("game/core/model.py", "\nJUST_ADDED = 1\n")
    old, new = read_tree(site), read_tree(checkout.build(tmp_path / "new"))
    assert {name.split("-")[0] for name in new.keys() - old} == {"assets/game", "assets/boot"}
    changed = {name for name in old.keys() & new if old[name] != new[name]}
    assert changed == {"index.html", "sw.js", RECORD}


def test_the_game_is_sent_compiled_and_without_its_command_line(site):
    names = members(site, "game")
    assert {"game/core/round.pyc", "game/ui/locales/en.json"} <= set(names)
    assert not [
        n for n in names if n.endswith(".py") or n.startswith(("game/cli", "game/ai/data/"))
    ]


def test_the_vendors_code_is_untouched(site):
    [interpreter] = site.glob("assets/pyodide-*/pyodide.asm.js")
    hint, code = interpreter.read_bytes().split(b"\n", 1)
    assert hint == b"//# allFunctionsCalledOnLoad"
    assert code == (MODULES / "pyodide" / "pyodide.asm.mjs").read_bytes()
    [folder] = site.glob("assets/pyscript-*")
    for name, content in read_tree(folder).items():
        assert content == (MODULES / "@pyscript" / "core" / "dist" / name).read_bytes()


def test_the_page_has_no_inline_script_and_only_relative_addresses(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    scripts = re.findall(r"<script([^>]*)>(.*?)</script>", page, re.DOTALL)
    assert scripts
    assert all(" src=" in attributes and not body for attributes, body in scripts)
    assert "unsafe-inline" not in page
    assert "{{" not in page
    for address in re.findall(r'<(?:link|script)[^>]* (?:src|href)="([^"]+)"', page):
        assert not address.startswith("/")
        assert (site / address).is_file()


def test_the_first_script_is_es5_so_that_old_browsers_can_explain_themselves(site):
    script = site / re.search(r'<script src="(.*?)"', (site / "index.html").read_text("utf-8"))[1]
    parse = "require('acorn').parse(require('fs').readFileSync(0, 'utf8'), {ecmaVersion: 5})"
    subprocess.run([program("node"), "-e", parse], cwd=ROOT, input=script.read_bytes(), check=True)


def test_the_notices_cover_every_part_of_the_runtime(site):
    notices = (site / "licences.txt").read_text(encoding="utf-8")
    for name, version in pinned_versions().items():
        assert f"{name} {version}" in notices
    for licence in ("Mozilla Public License Version 2.0", "Apache License", "PYTHON SOFTWARE"):
        assert licence in notices
    for bundled in ("error-stack-parser", "stackframe", "MiniLZ4"):
        assert bundled in notices


def test_a_public_address_makes_the_preview_absolute(tmp_path):
    assert run_game("build", tmp_path, "--url", "https://example.org/nine").returncode == 0
    assert (
        b'content="https://example.org/nine/preview.png"' in (tmp_path / "index.html").read_bytes()
    )


def test_packages_are_pinned_and_tied_to_no_registry():
    assert all(re.fullmatch(r"[\d.]+", version) for version in pinned_versions(dev=True).values())
    lock = json.loads((ROOT / "package-lock.json").read_bytes())
    assert not [name for name, entry in lock["packages"].items() if "resolved" in entry]


def test_imports_are_found_wherever_they_are():
    source = b"from typing import Any\nfrom . import x\ndef f():\n  from urllib import parse"
    assert library_imports({"game/a.py": source}) == {"typing", "urllib", "urllib.parse"}


@pytest.mark.parametrize(
    ("folder", "also"), [("core", ()), ("", ("game", "js", "pyscript", "pyodide"))]
)
def test_core_and_the_whole_game_need_only_the_standard_library(folder, also):
    paths = sorted((ROOT / "game" / folder).rglob("*.py"))
    assert paths
    allowed = {*sys.stdlib_module_names, *also}
    for path in paths:
        if path.parent.name == "steps":  # these import each other by their bare names
            continue
        package = bytecode.package_of(path.relative_to(ROOT).as_posix())
        for name in bytecode.find_imports(ast.parse(path.read_bytes()), package):
            assert name.split(".")[0] in allowed or name.startswith("game.core"), (path, name)


# The destination


def test_a_rebuild_replaces_its_own_files_and_keeps_all_others(tmp_path):
    write_site({"index.html": b"1", "assets/old/a.js": b"a", "assets/b.js": b"b"}, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "assets" / "photo.png").write_bytes(b"mine too")
    write_site({"index.html": b"2"}, tmp_path)
    left = read_tree(tmp_path)
    del left[RECORD]
    assert left == {"index.html": b"2", "CNAME": b"mine", "assets/photo.png": b"mine too"}
    assert not (tmp_path / "assets" / "old").exists()


def test_someone_elses_file_is_never_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(CommandError, match=r"index\.html was not written by this command"):
        write_site({"assets/a.js": b"a", "index.html": b"game"}, tmp_path)
    assert read_tree(tmp_path) == {"index.html": b"my home page"}


@pytest.mark.parametrize("record", ['["../outside.txt"]', "{damaged", "7", "[7]"])
def test_a_bad_record_deletes_nothing(tmp_path, record):
    (tmp_path / "outside.txt").write_text("mine")
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / RECORD).write_text(record)
    write_site({"index.html": b"game"}, tmp_path / "site")
    assert (tmp_path / "outside.txt").read_text() == "mine"


def test_building_into_the_checkout_is_refused(checkout):
    page = (checkout.root / "index.html").read_bytes()
    done = run_game("build", ".", cwd=checkout.root)
    assert (done.returncode, "would be overwritten" in done.stderr) == (1, True)
    assert (checkout.root / "index.html").read_bytes() == page


# The patched library


def test_the_game_uses_nothing_that_the_patches_take_out_of_the_library():
    patches = ast.parse((STATIC / "boot/patches/sitecustomize.py").read_bytes())
    [table] = [node.value for node in patches.body if isinstance(node, ast.Assign)]
    gone = {key.value for key in table.keys}
    for path, source in browser_files().items():
        if path.endswith(".py"):
            imported = bytecode.find_imports(ast.parse(source), bytecode.package_of(path))
            assert not gone & imported, path
