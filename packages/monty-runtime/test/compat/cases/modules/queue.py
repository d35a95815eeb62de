import queue


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


for kind in (queue.Queue, queue.LifoQueue, queue.PriorityQueue):
    line = kind(maxsize=3)
    for item in [(2, "b"), (1, "a"), (3, "c")]:
        line.put(item)
    attempt(line.put_nowait, (0, ""))
    print(line.full(), line.qsize(), [line.get() for _ in range(3)], line.empty())
    for _ in range(4):
        attempt(line.task_done)
    line.join()
try:
    queue.Queue().get(timeout=0.01)
except queue.Empty:
    print("empty")
