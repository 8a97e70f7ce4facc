"""visit.py CHECK FOLDER...: uses each folder's report.html in Chromium as a reader would.

It fails if the check does, or if the console shows an error or a warning.
"""
import csv
import json
import math
import signal
import sys
from xml.etree import ElementTree

from chromium import Chromium


def expect(what, actual, wanted):
    if actual != wanted:
        sys.exit(f"{what}: got {actual!r}, not {wanted!r}")


def rows_of(path):
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def texts(tab, selector):
    return tab.value(f"[...document.querySelectorAll('{selector}')].map((item) => item.textContent)")


def expect_ply(tab, what, ply):
    expect(f"the ply after {what}", texts(tab, "#moves [aria-current] td")[:1], [str(ply)] if ply else [])


def steps(tab, folder):
    """The first game, by buttons, keys and the list; figures and discs are those of the CSV files."""
    game = next(row for row in rows_of(f"{folder}/games.csv") if row["id"] == "1")
    moves = [row for row in rows_of(f"{folder}/moves.csv") if row["id"] == "1"]
    for ply, move in enumerate(moves, 1):
        tab.click("#next")
        expect_ply(tab, "Next", ply)
        name, _, depth, nodes = texts(tab, "#sides dd")[5 * ((ply - 1) % 2):][:4]
        expect("the figures", [name, depth, nodes.replace(",", "")], [move["move"], move["depth"], move["nodes"]])
        expect("the discs", len(texts(tab, "#board .on-disc")), len(game["opening"]) + ply)
    winner = {"1": game["first"] + " won", "0": game["second"] + " won", "0.5": "Drawn"}[game["result"]]
    expect("the ending", texts(tab, "#status")[0].endswith(winner + "."), True)
    for act, what, ply in [(tab.click, "#back", len(moves) - 1), (tab.click, "#first", 0),
                           (tab.press, "ArrowRight", 1), (tab.press, "End", len(moves)),
                           (tab.click, "#moves tbody tr:nth-child(3)", 3), (tab.press, "ArrowLeft", 2)]:
        act(what)
        expect_ply(tab, what, ply)


def choose(tab, name, value):
    tab.value(f"document.getElementById('{name}').value = {json.dumps(value)};"
              f"document.getElementById('{name}').dispatchEvent(new Event('change'))")


def listed_ids(tab):
    return [text.split("#")[1].split(":")[0] for text in texts(tab, "#choice optgroup option")]


def browsing(tab, folder):
    """The chooser and the board stay in step, whatever leads to a game."""
    def expect_shown(game_id, ply):
        while tab.value("shown.game.id") != int(game_id):
            pass
        expect("the chooser", f"#{game_id}:" in texts(tab, "#choice :checked")[0], True)
        expect_ply(tab, f"going to game {game_id}", ply)

    games, faults = rows_of(f"{folder}/games.csv"), rows_of(f"{folder}/faults.csv")
    tab.value("engine.value = 'random'")
    choose(tab, "result", "lost")
    lost = [game["id"] for game in games if game[{"0": "first", "1": "second"}.get(game["result"], "id")] == "random"]
    expect("random's losses", listed_ids(tab), lost)
    expect_shown(lost[0], 0)
    tab.click("#next")
    tab.click("#next")
    expect("the link", tab.value("link.hash"), f"#game-{lost[0]}-ply-2")
    expect("a curve for the side with values",
           tab.value("[...graph.querySelectorAll('path')].map((path) => path.getTotalLength() > 0).sort()"),
           [False, True])

    tab.value("engine.value = ''")
    choose(tab, "result", "fault")
    expect("the faults", listed_ids(tab), [fault["id"] for fault in faults])
    expect_shown(faults[0]["id"], 0)
    for column in ("cause", "stderr"):
        text = faults[0][column].replace(" | ", "\n")
        expect(column, bool(text) and text in texts(tab, "#fault")[0], True)
    tab.value("history.back()")
    expect_shown(lost[0], 2)
    tab.value(f"location.hash = 'game-{lost[1]}-ply-3'")
    expect_shown(lost[1], 3)


def panels(tab, folder):
    def colours():
        return tab.value("[...document.querySelectorAll('.panels g > use')].map((point) => "
                         "getComputedStyle(point).color + getComputedStyle(point.closest('svg')).filter)")

    choose(tab, "plotted", "kalah")
    expect("the panels", tab.value("[...document.querySelectorAll('main > figure .panels > div')].filter((panel) => "
                                   "panel.offsetHeight).map((panel) => panel.dataset.game)"), ["kalah"] * 3)
    saved = tab.value("""{
        const save = document.querySelector('[data-game=kalah] a');
        save.addEventListener('click', (event) => event.preventDefault());
        save.click();
        decodeURIComponent(save.href.split(',')[1]) }""")
    picture = ElementTree.fromstring(saved)
    expect("the saved title", "kalah" in picture.itertext(), True)
    used = {link[1:] for item in picture.iter() for key, link in item.attrib.items() if key.endswith("href")}
    expect("the saved shapes", bool(used) and used <= {item.get("id") for item in picture.iter()}, True)

    light = colours()
    expect("some points", len(light) > 8, True)
    layout(tab, folder)
    expect("the colours in the dark", colours(), light)
    expect("dark or small words", tab.value("""
        [...document.querySelectorAll('.panels:not([data-name=crosstable]) text')]
            .filter((text) => text.textContent.trim() &&
            (parseInt(getComputedStyle(text).fill.slice(4)) < 128 || 13 * text.getScreenCTM().a < 10))
        .map((text) => text.textContent)"""), [])


def reading(tab, folder):
    """Terms are explained on a tap, a fault links to its game, and a phone keeps the board in sight."""
    tab.open(f"{folder}/report.html", width=390)
    term = texts(tab, ".answer .explained")[0]
    tab.click(".answer .explained")
    meanings = dict(zip(texts(tab, ".terms dt"), texts(tab, ".terms dd")))
    expect("the tip", tab.value("!tip.hidden && tip.textContent"), meanings[term])
    expect("the glossaries", len(texts(tab, ".terms")), 1)

    fault = rows_of(f"{folder}/faults.csv")[0]
    tab.click("p > a[href^='#game-']")
    while tab.value("shown.game.id") != int(fault["id"]):
        pass
    expect_ply(tab, "a fault's link", int(fault["ply"]) - 1)

    choose(tab, "choice", tab.value("GAMES.findIndex((game) => game.engines.includes('mcts') && !game.fault)"))
    expect("why mcts has no curve", "mcts has no curve" in texts(tab, "#values")[0], True)
    tab.value("moves.scrollIntoView({block: 'end'})")
    expect("the board's top", tab.value("board.getBoundingClientRect().top >= 0"), True)

    def turn(score, values):
        moves = [{"side": ply % 2, "value": value} for ply, value in enumerate(values)]
        return tab.value(f"turningPly({json.dumps({'score': score, 'moves': moves})})")

    expect("a turn", turn("1\u20130", [0, 3, -2, 4, 5, -6, "win in 3", "loss in 2"]), 4)
    expect("a turn by one side's values", turn("0\u20131", [None, -1, None, -2, None, 7]), 5)
    expect("a turn that the winner sees last", turn("0\u20131", [-5, -2, -5, -2, -5, 4]), 5)
    expect("no turn", [turn("1\u20130", [1, -1, 2, -2]), turn("\u00bd\u2013\u00bd", [0, 3, 1, -1])], [0, 0])


def mistakes(tab, folder):
    """Each board marks the columns that its sentence names."""
    for index, sentence in enumerate(texts(tab, ".gallery > div > p:last-of-type")):
        marked = tab.value(f"""['played', 'best'].map((name) => document.querySelectorAll('.gallery > div')[{index}]
            .querySelector(`svg .${{name}} .target`).dataset.cell % 7 + 1)""")
        expect(sentence, marked, [int(sentence.split(word)[1][0]) for word in ("played ", "best is ")])
    expect("some mistakes", index > 0, True)


def boards(tab, _):
    """Prints each kind of game with the last board of its first game, as the page has built it."""
    for index in tab.value("[...document.querySelectorAll('optgroup')].map((group) => group.firstChild.value)"):
        choose(tab, "choice", index)
        tab.click("#last")
        print(tab.value("choice.selectedOptions[0].parentNode.label"),
              tab.value("document.querySelector('#board svg').ariaLabel"))


def shapes(tab, _):
    """Boards that no game has yet: hexagons lie equally far from six neighbours, and lines join points."""
    def draw(shape, shift):
        cells = [[2 * column + shift * row, 2 * row, 1, shape, "light-wood", ""]
                 for row in range(3) for column in range(3)]
        pool = [{"shape": "disc", "colour": "black", "letter": "X"}, "a caption", {"cells": cells, "labels": []}]
        tab.value(f"board.replaceChildren(drawBoard(readBoards([[[4], [4, 0], 1, 2]], {json.dumps(pool)})[0]))")

    def centres(selector):
        return tab.value(f"""[...document.querySelectorAll('#board {selector}')]
            .map((item) => item.getBoundingClientRect())
            .map((box) => [box.x + box.width / 2, box.y + box.height / 2])""")

    draw("hexagon", 1)
    [disc] = centres(".disc")
    distances = sorted(math.dist(disc, centre) for centre in centres("polygon.ground"))
    expect("the distances", [round(distance / distances[1], 2) for distance in distances], [0] + [1] * 6 + [1.73] * 2)
    expect("the last move", math.dist(disc, *centres("polygon.touched")) < 1, True)
    expect("the caption", texts(tab, "#board figcaption"), ["a caption"])

    draw("point", 0)
    lengths = tab.value("[...document.querySelectorAll('#board .lines')].map((lines) => lines.getTotalLength())")
    expect("the lines from each point", [4 * length / max(lengths) for length in lengths], [2, 3, 2, 3, 4, 3, 2, 3, 2])


def layout(tab, folder):
    """On a phone in dark mode: nothing sticks out, no id is used twice, and nothing is loaded."""
    tab.open(f"{folder}/report.html", width=390, scheme="dark")
    expect("the width", tab.value("document.documentElement.scrollWidth"), 390)
    ids = tab.value("[...document.querySelectorAll('[id]')].map((item) => item.id)")
    expect("the ids", sorted(ids), sorted(set(ids)))
    expect("what was loaded", tab.value("performance.getEntriesByType('resource').length"), 0)
    expect("a dark page", tab.value("parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 64"), True)
    expect("words outside their panel", tab.value("""
        [...document.querySelectorAll('.panels text')].filter((text) => {
            const inner = text.getBoundingClientRect(), outer = text.closest('svg').getBoundingClientRect();
            return inner.left < outer.left || inner.right > outer.right || inner.bottom > outer.bottom + 2;
        }).map((text) => text.textContent)"""), [])


def names(tab, folder):
    """Each engine's name is whole in the tables, in every plot that lists it, and in the replay."""
    layout(tab, folder)
    engines = [text for text in texts(tab, ".facts dd") if ":name=" in text]
    expect("some engines", bool(engines), True)
    places = ["td", ".panels text"] + (["option"] if texts(tab, "#viewer") else [])
    for name in (engine.split(":name=")[1] for engine in engines):
        for place in places:
            expect(f"{name} in {place}", any(name in text for text in texts(tab, place)), True)
    expect("scripts", len(texts(tab, "script")), 4 if "option" in places else 2)
    expect("elements made by a name", tab.value("document.querySelectorAll('b b, td b, dd b, img').length"), 0)


def main(check, *folders):
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("Chromium gave no answer"))
    signal.alarm(120)
    with Chromium() as tab:
        for folder in folders:
            tab.open(f"{folder}/report.html")
            visits = steps, browsing, panels, reading, mistakes, boards, shapes, layout, names
            {visit.__name__: visit for visit in visits}[check](tab, folder)
            expect(f"{folder}: the console", tab.errors, [])


main(*sys.argv[1:])
