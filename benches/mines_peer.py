"""Times ms_toollib for benches/mines.rs.

Usage: mines_peer.py REPEATS FILE.mine...
Prints the CPU seconds of one call for each file. Starting Python and reading files are not counted.
"""

import sys
import time
from pathlib import Path

from ms_toollib import cal_probability_onboard

COVERED = 10

repeats = int(sys.argv[1])
for path in sys.argv[2:]:
    header, *rows = Path(path).read_text().split()
    mines = int(header.split("x")[2])
    board = [[int(cell) if cell.isdigit() else COVERED for cell in row] for row in rows]
    cal_probability_onboard(board, mines)  # Not timed: a first call may load things.
    started = time.process_time()
    for _ in range(repeats):
        cal_probability_onboard(board, mines)
    print((time.process_time() - started) / repeats)
