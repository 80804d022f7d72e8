"""The recipe for adding a game, in docs/architecture.md, followed on a copy of the project."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from generator.chance import Chance
from generator.dealing.algebras.set import SetAlgebra
from generator.dealing.kinds.complete import CompleteDealer
from generator.games.set import SET
from generator.puzzles import KINDS
from tests.support import ROOT, true_answers

GAME = Path(__file__).with_name("sixth_game")

NEW_FILES = {
    "game.py": "generator/games/tokens.py",
    "algebra.py": "generator/dealing/algebras/tokens.py",
    "face.py": "generator/art/faces/tokens.py",
    "wording.toml": "themes/default/games/tokens.toml",
}
# Each registry, with the import that it needs, the line that the new one follows, and the new one.
REGISTRATIONS = [
    ("generator/games/__init__.py", "from generator.games.tokens import TOKENS", "    QUADS,", "    TOKENS,"),
    (
        "generator/dealing/algebras/__init__.py",
        "from generator.dealing.algebras.tokens import TokensAlgebra",
        '    "quads": QuadsAlgebra,',
        '    "tokens": TokensAlgebra,',
    ),
    (
        "generator/art/faces/__init__.py",
        "from generator.art.faces.tokens import Tokens",
        '    "quads": Quads,',
        '    "tokens": Tokens,',
    ),
    ("tests/support.py", "", "TRUE_RULES = {", '    "tokens": TrueRule(3, same_or_different),'),
]


@pytest.mark.long
def test_a_game_added_by_the_recipe_passes_the_conformance_suite(tmp_path):
    for folder in ("generator", "themes", "tests"):
        shutil.copytree(
            ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("compatibility", "node_modules")
        )
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for name, place in NEW_FILES.items():
        shutil.copy(GAME / name, tmp_path / place)
    for place, new_import, old_line, new_line in REGISTRATIONS:
        source = (tmp_path / place).read_text("utf-8")
        assert source.count(f"\n{old_line}\n") == 1, place
        source = source.replace(f"\n{old_line}\n", f"\n{old_line}\n{new_line}\n")
        (tmp_path / place).write_text(f"{new_import}\n{source}", "utf-8")

    suite = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "tests/conformance", "-k", "tokens"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert suite.returncode == 0, suite.stdout + suite.stderr


def test_a_set_can_be_completed_in_a_deck_that_varies_in_only_two_ways():
    cards = tuple(card for card in SET.deck.cards if card.endswith("31"))
    game = replace(SET, deck=replace(SET.deck, cards=cards), board_sizes=range(3, 10))
    kind = KINDS["complete"]
    dealer = CompleteDealer(kind, SetAlgebra(game))
    candidates = dealer.candidates(dealer.request(None, None), None, Chance("two ways"))
    for candidate in islice(candidates, 30):
        assert len(true_answers("set", "complete", candidate.board)) == 1
        assert 1 <= dealer.level(candidate) <= 5
