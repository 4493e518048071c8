log = open("debug.txt", "a")
print(sum(map(int, open("/dev/stdin").read().split())))
print("done", file=log)
