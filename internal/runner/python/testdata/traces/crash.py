def one():
    return 1

def divide(n):
    return one() // n

divide(0)
