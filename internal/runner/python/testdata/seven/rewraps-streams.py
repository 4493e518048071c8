import io, sys
sys.stdin = io.TextIOWrapper(sys.stdin.detach(), encoding="utf-8")
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8", newline="\n")
print("디버그", file=sys.stderr)
print(sum(map(int, input().split())))
