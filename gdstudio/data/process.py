"""Python in another process, for work that would harm this one."""

import os
import subprocess
import sys

_SECONDS = 120


def run_python(*arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    """It finds the modules that this process does. `given` is its standard input."""
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    command = [sys.executable, "-P", *arguments]
    return subprocess.run(command, input=given, env=env, capture_output=True, timeout=_SECONDS, check=False)
