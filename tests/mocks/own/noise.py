"""Its numbers repeat, but are hard to keep apart: they span many sizes, or differ only in late digits."""
import zlib


def evaluate(game, kind="wide"):
    share = zlib.crc32("".join(game.board).encode()) / 2 ** 32
    if kind == "wide":
        return (share - 0.5) * 10.0 ** (int(share * 1e6) % 80 - 40)
    if kind == "close":
        return 1e6 + share * 1e-6
    return int(share * 100) + (0.37 if len(game.history) == 5 and share < 0.01 else 0)  # "rare"
