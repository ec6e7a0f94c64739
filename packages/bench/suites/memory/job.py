# Waits, grows until the process holds the given megabytes, and keeps them for a while.
import mmap
import sys
import time

time.sleep(0.05)
with open('/proc/self/statm') as statm:
    pages = int(statm.read().split()[1])
held = b'x' * max(int(sys.argv[1]) * 2**20 - pages * mmap.PAGESIZE, 0)
time.sleep(0.25)
print(sys.argv[1])
