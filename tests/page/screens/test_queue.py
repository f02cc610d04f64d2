import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.skipif(not shutil.which("node"), reason="there is no Node.js on the PATH")
def test_the_states_of_the_pages_queue():
    script = Path(__file__).with_name("queue.test.mjs")
    done = subprocess.run(["node", "--test", script], capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stdout
