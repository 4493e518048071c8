def deep(n):
    board = [[[n]]]
    return n and deep(n - 1) + 1
print(deep(990) - 983)
