n = int(input())
# 0 empty, 1 apple, 2 snake, 9 wall
board = [[9] * (n + 2) for _ in range(n + 2)]
for y in range(1, n + 1):
    for x in range(1, n + 1):
        board[y][x] = 0
for _ in range(int(input())):
    y, x = map(int, input().split())
    board[y][x] = 1
commands = []
for _ in range(int(input())):
    when, way = input().split()
    commands.append((int(when), way))

dy = [0, 1, 0, -1]
dx = [1, 0, -1, 0]
d = 0
snake = [[1, 1]]
board[1][1] = 2
sec = 0
done = 0
# step: start board, snake, d, sec
while True:
    # round
    sec += 1
    y = snake[-1][0] + dy[d]
    x = snake[-1][1] + dx[d]
    if board[y][x] >= 2:
        # step: move board, snake, d, sec, "crash"
        break
    if board[y][x] == 0:
        ty, tx = snake.pop(0)
        board[ty][tx] = 0
    board[y][x] = 2
    snake.append([y, x])
    # step: move board, snake, d, sec
    if done < len(commands) and commands[done][0] == sec:
        if commands[done][1] == "D":
            d = (d + 1) % 4
        else:
            d = (d - 1) % 4
        done += 1
        # step: turn board, snake, d, done
print(sec)
