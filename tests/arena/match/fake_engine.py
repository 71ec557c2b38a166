"""A Gomocup program that takes the first empty point, or misbehaves as its argument says.

The argument is also its answer to Swap2's three or five stones.
"""

import itertools
import os
import sys
import time
from pathlib import Path

mode = sys.argv[1]
log = Path(sys.argv[2]).open("a", buffering=1) if sys.argv[2:] else None  # noqa: SIM115
if log:
    log.write(f"pid {os.getpid()}\n")
stones, size, games, block = set(), 0, 0, None


def move():
    if mode == "crash":
        sys.exit("out of luck")
    if mode == "hang" or (mode == "hang-later" and games > 3):
        if log:
            log.write("hanging\n")
        time.sleep(600)
    x, y = next((x, y) for y, x in itertools.product(range(size), repeat=2) if (x, y) not in stones)
    replies = {"illegal": "99,0", "error": "ERROR no idea", "forbidden": "7,7"}
    replies["escape"] = "ERROR \x1b[2J\x9b1m\x07"
    stones.add((x, y))
    print("MESSAGE depth 3, Node 12K", replies.get(mode, f"{x},{y}"), sep="\r", flush=True)


for line in sys.stdin:
    if log:
        log.write(line.strip() + "\n")
    word, _, rest = line.strip().partition(" ")
    if word == "START":
        stones, size, games = set(), int(rest), games + 1
        print("A banner", "ERROR bad size" if mode == "refuse" else "OK", sep="\n", flush=True)
    elif word == "END":
        break
    elif word == "TURN" or "," in word:
        stones.add(tuple(map(int, (rest or word).split(",")[:2])))
    if word in ("BOARD", "SWAP2BOARD"):
        block = word
    if word == "DONE" and block == "SWAP2BOARD":
        print(mode if stones else "7,7 8,8 0,14", flush=True)
    elif word in ("BEGIN", "TURN", "DONE"):
        move()
