"""The kind of board that someone asks for, refused at once where it can't exist."""

from dataclasses import dataclass

from generator.errors import SetpressError, counted, listing
from generator.games import Game


@dataclass(frozen=True)
class Request:
    game: Game
    cards: int
    sets: int

    def __str__(self) -> str:
        return f"{self.cards} cards with {counted(self.sets, 'set')} ({self.game})"

    @property
    def census(self) -> int | None:
        return self.game.census(self.cards, self.sets)

    def nearest_counts(self) -> str:
        """A sentence that names the working counts on either side of this one."""
        known = self.game.known_counts(self.cards)
        nearest = [n for n in known if n < self.sets][-1:] + [n for n in known if n > self.sets][:1]
        subject = "counts that work are" if len(nearest) > 1 else "count that works is"
        return f"The nearest {subject} {listing(nearest)}."


def request_for(game: Game, cards: int | None = None, sets: int | None = None) -> Request:
    """Fill in the game's defaults and check what can be checked without dealing."""
    usual_cards, usual_sets = game.usual
    cards = usual_cards if cards is None else cards
    if cards not in game.board_sizes:
        raise SetpressError(
            f"A board of {game} can't have {cards} cards. "
            f"Choose from {game.board_sizes[0]} to {game.board_sizes[-1]}."
        )
    if not (known := game.known_counts(cards)):
        raise SetpressError(
            f"A puzzle of {cards} cards ({game}) is impossible: on every such board, some even group is "
            f"only a union of smaller sets. The nearest size that works is {cards - 1}."
        )
    if sets is None:
        sets = min(filter(None, known), key=lambda n: abs(n - usual_sets))
    request = Request(game, cards, sets)
    if reason := "a count is never negative" if sets < 0 else game.why_impossible(cards, sets):
        raise SetpressError(f"A board of {request} is impossible: {reason}. {request.nearest_counts()}")
    return request
