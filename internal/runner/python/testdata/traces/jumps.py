def pair():
    yield 1
    yield 2

for n in pair():
    if n == 1:
        continue
    elif (m := n * 2) > 3:
        break
