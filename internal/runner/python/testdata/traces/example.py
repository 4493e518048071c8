a = [0, 0]
for i in range(2):
    a[i] += 1
