import json
import sys

for line in sys.stdin:
    print(json.loads(line)["moves"][-1], flush=True)
