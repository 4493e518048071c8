import os, sys
with open(0) as source:
    print(sum(map(int, source.read().split())))
sys.stdout.close()
for descriptor in (0, 1, 2):
    os.close(descriptor)
