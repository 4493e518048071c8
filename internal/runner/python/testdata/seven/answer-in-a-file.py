from pathlib import Path
a, b = map(int, Path("input.txt").read_text().split())
with open("output.txt", "w") as out:
    out.write(f"{a + b}\n")
