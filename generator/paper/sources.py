"""Where a booklet's puzzles come from: the dealer, or a series' ledger."""

from datetime import date

from generator.content.config import Config, Series
from generator.content.dates import date_range
from generator.content.ledger import load_ledger
from generator.dealing.dealer import deal_many
from generator.dealing.levels import ALL, Levels, named
from generator.errors import SetpressError
from generator.language.wording import Wording
from generator.paper.booklet import Cover, Item, check_count
from generator.paper.measure import Style, frame_for
from generator.paper.plan import choose_per_page
from generator.puzzles import Request
from generator.workers import Progress


def fresh(
    request: Request,
    levels: Levels,
    seed: str,
    count: int,
    style: Style,
    wording: Wording,
    progress: Progress,
) -> tuple[list[Item], Cover]:
    check_count(count)
    choose_per_page({request}, style, frame_for(style), qr=False)  # refuse before the wait, not after
    puzzles = progress(deal_many(request, levels or ALL, seed, count), count, "Dealing")
    items = [Item(puzzle) for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.difficulty or 0)]
    game = request.game
    board = {"game": game.name, "dots": game.dots, "kind": request.kind.stored_name, "cards": request.cards}
    board["sets"] = request.sets if request.kind.lists_every_set else None
    return items, Cover(
        wording.say(request.kind.key("title")),
        "",
        "",
        {"seed": seed, **board, "difficulty": named(levels) if levels else None, "count": count},
    )


def archive(
    config: Config, series: Series, first: date | None, last: date | None, today: date, wording: Wording
) -> tuple[list[Item], Cover]:
    """By default, from the series' start to its newest published puzzle."""
    ledger = load_ledger(config, series)
    first = first or series.start
    last = last or max((day for day in ledger.entries if day <= today and series.covers(day)), default=first)
    if last < first:
        raise SetpressError(f"The last day, {last}, is before the first, {first}. Check --from and --to.")
    series.check_covers(first)
    series.check_covers(last)
    check_count((last - first).days + 1)
    ledger.check_recorded(days := date_range(first, last))
    items = [
        Item(
            ledger.puzzle(day),
            wording.date(day, "short"),
            config.base_url and f"{config.base_url}{series.name}/{day}/",
        )
        for day in days
    ]
    span = (
        wording.say("booklet.span", first=items[0].date, last=items[-1].date) if items[1:] else items[0].date
    )
    # Never the site's seed, from which a reader could deal its future puzzles.
    source: dict[str, object] = {"series": series.name, "from": first, "to": last}
    return items, Cover(
        wording.say("booklet.archive_title", site=config.title, series=series.title), "", span, source
    )
