"""A puzzle given as JSON."""

import pytest

from generator.errors import SetpressError
from generator.games import DEFAULT_GAME
from generator.reading.typed import read_board


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        ('{"game": "sett", "cards": [1111]}', "input: There is no game 'sett'"),
        ('{"kind": "fnid", "cards": [1111]}', "input: There is no kind"),
        ('{"kind": "find", "cards": [1111, 1111]}', 'input, "cards": card 1111 is given twice.'),
        ('{"cards": []}', 'input, "cards": there are none.'),
    ],
)
def test_a_mistake_in_json_is_blamed_on_its_own_field(puzzle, message):
    with pytest.raises(SetpressError) as refusal:
        read_board(puzzle, DEFAULT_GAME, "input")
    assert str(refusal.value).startswith(message)
