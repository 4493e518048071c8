def fill(row, n):
    global best
    if n == 0:
        return
    row.append(n)
    fill(row, n - 1)
    best = n

def main():
    board = [[], [9]]
    fill(board[0], 2)
    while board[1].pop() > 9:
        pass

main()
