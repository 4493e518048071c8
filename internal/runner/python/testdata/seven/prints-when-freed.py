class Writer:
    def __del__(self):
        print(self.answer)

writer = Writer()
writer.answer = sum(map(int, input().split()))
