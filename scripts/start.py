"""Set dicekit up and open the lessons. Arguments go on to the `dicekit` command.

The lessons are opened from a copy, so that playing leaves the checkout as it was.
"""

import os
import signal
import subprocess
import sys

from bootstrap import prepare


def main() -> int:
    command = [str(prepare()), "-P", "-m", "dicekit", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot hand a process over. Its Ctrl-C reaches dicekit too, so wait for that to end.
    process = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return process.wait()


if __name__ == "__main__":
    sys.exit(main())
