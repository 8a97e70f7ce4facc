#!/usr/bin/env python3
"""follow_feedback.py CLASS MARKS adds each page's lines to its file, as a student would, and checks that they show
the fault that marks.csv names."""
import csv
import html
import re
import subprocess
import sys
import tempfile
from pathlib import Path

work, marks = Path(sys.argv[1]), Path(sys.argv[2])
followed = 0
for row in csv.DictReader(open(marks / "marks.csv")):
    sign = re.search(r"it returns (.*?)(,| instead)|it crashes: .*: (\w+Error)", row["problem"])
    if row["status"] != "wrong" or not sign:
        continue
    page = (marks / f"{row['name']}.html").read_text()
    lines = html.unescape(re.search(r"end of your file:</p>\s*<pre>(.*?)</pre>", page, re.S)[1])
    source = (work / f"{row['name']}.py").read_text(encoding="utf-8-sig")
    if "take out your own examples" in page:
        source = re.sub(r"(?m)^print\(.*$", "", source)
    with tempfile.TemporaryDirectory() as folder:
        said = subprocess.run([sys.executable, "-c", f"{source}\n{lines}"], cwd=folder, capture_output=True, text=True)
    last = (said.stderr or said.stdout).splitlines()[-1]
    assert re.search(rf"(?<![\w-]){re.escape(sign[1] or sign[3])}\b", last), (row, last)
    followed += 1
assert followed
