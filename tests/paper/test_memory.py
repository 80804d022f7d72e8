"""Typst has no call that empties its cache, so `Press.empty_cache` relies on how the cache ages."""

import subprocess
import sys

import pytest

# Prints by how much the peak of memory grows over several large documents, after the first.
PROBE = """
import resource, sys, typst
from pathlib import Path
from generator.paper.typesetting.press import Press

press = Press(Path(), {}, [], "rgb")
peaks = []
for document in range(6):
    source = f"#for n in range(1500) [#box(stroke: 1pt)[{document}, #n] ]"
    typst.compile(source.encode(), font_paths=press.fonts)
    if sys.argv[1] == "emptied":
        press.empty_cache()
    peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
print(peaks[-1] - peaks[0])
"""
# On Linux a process inherits its parent's peak, so the probe is started by a parent that is small.
LAUNCHER = "import subprocess, sys; subprocess.check_call(sys.argv[1:])"


def growth(cache):
    probe = [sys.executable, "-c", PROBE, cache]
    return int(subprocess.check_output([sys.executable, "-c", LAUNCHER, *probe]))


@pytest.mark.long
def test_emptying_the_cache_keeps_memory_from_growing_with_each_document():
    assert growth("emptied") < growth("kept") / 2
