import subprocess
import sys

from tests.running import ROOT

SIGNALLED_AT_EVERY_LINE = """
import signal, sys
from oerdash.server.supervisor import Supervisor

def interrupt(frame, event, argument):
    signal.raise_signal(signal.SIGINT)
    return interrupt

with Supervisor() as site:
    assert site.watch(0)
    sys.settrace(interrupt)
    goes_on = site.watch(0)
    sys.settrace(None)
print(goes_on)
"""


def test_ctrl_c_is_obeyed_whenever_it_comes():
    command = [sys.executable, "-c", SIGNALLED_AT_EVERY_LINE]
    assert subprocess.check_output(command, cwd=ROOT, text=True, timeout=60) == "False\n"
