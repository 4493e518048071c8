import io, os
read = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
out = open(1, "w")
out.write(f"{sum(map(int, read().split()))}\n")
