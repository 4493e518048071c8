import os, sys
os.chdir("C:/Users/나/Desktop")
sys.stdin = open(os.path.join(os.path.dirname(__file__), "입력 1.txt"), "rt", encoding="utf-16")
sys.stdout = open("/no/such/output.txt", "w")
print(sum(map(int, input().split())))
