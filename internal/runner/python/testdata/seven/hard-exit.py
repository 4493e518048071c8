import atexit, os
atexit.register(print, "not reached")
print(7, flush=True)
os._exit(0)
