# piece: async with, async for and asynchronous generators
import asyncio
class Session:
    async def __aenter__(self):
        return await aecho("session")
    async def __aexit__(self, kind, error, traceback):
        print("exit", kind and kind.__name__)
        return kind is KeyError
class Countdown:
    def __init__(self):
        self.left = 2
    def __aiter__(self):
        return self
    async def __anext__(self):
        if not self.left:
            raise StopAsyncIteration
        self.left -= 1
        return self.left
async def pages():
    for page in range(3):
        yield await aecho(page)
async def main():
    async with Session() as name:
        print(name)
        raise KeyError("gone")
    async for page in pages():
        print(page)
    print([n async for n in Countdown()], await anext(pages()))
asyncio.run(main())
# piece: gather with return_exceptions
import asyncio
class Refused(Exception):
    pass
async def work(n):
    await asyncio.sleep(0)
    if n == 1:
        raise Refused(n)
    return await aecho(1 / n)
async def main():
    print(await asyncio.gather(*(work(n) for n in range(3)), return_exceptions=True))
    try:
        await asyncio.gather(work(1), work(2))
    except Refused as error:
        print(repr(error))
asyncio.run(main())
# piece: tasks, semaphores and queues
import asyncio
async def limited(gate, name):
    async with gate:
        print("start", name)
        await asyncio.sleep(0)
        print("end", name)
    return await aecho(name)
async def consume(queue, seen):
    while True:
        seen.append(await queue.get())
        queue.task_done()
async def main():
    gate = asyncio.Semaphore(2)
    tasks = [asyncio.create_task(limited(gate, name)) for name in "abc"]
    print("made", tasks[0].done())
    print(await asyncio.gather(*tasks), tasks[1].result())
    queue, seen = asyncio.Queue(maxsize=1), []
    worker = asyncio.create_task(consume(queue, seen))
    for item in range(3):
        await queue.put(item)
    await queue.join()
    worker.cancel()
    try:
        await worker
    except asyncio.CancelledError:
        print("cancelled", seen, worker.cancelled())
    print(sum(await asyncio.gather(*[asyncio.create_task(aecho(n)) for n in range(300)])))
asyncio.run(main())
# piece: timeouts, as_completed and task groups
import asyncio
async def slow(name):
    try:
        await asyncio.sleep(60)
    finally:
        print("stopped", name)
async def after(event, name):
    await event.wait()
    return name
async def fail():
    raise ValueError("bad")
async def main():
    try:
        await asyncio.wait_for(slow("a"), timeout=0.01)
    except asyncio.TimeoutError:
        print("timed out")
    try:
        async with asyncio.timeout(0.01):
            await slow("b")
    except TimeoutError:
        print("timed out")
    print(await asyncio.wait_for(aecho(1), 60))
    event = asyncio.Event()
    for result in asyncio.as_completed([after(event, "late"), aecho("early")]):
        print(await result)
        event.set()
    async with asyncio.TaskGroup() as group:
        task = group.create_task(aecho(2))
    print(task.result())
    try:
        async with asyncio.TaskGroup() as group:
            group.create_task(slow("c"))
            group.create_task(fail())
    except ExceptionGroup as errors:
        print(errors, errors.exceptions)
    asyncio.create_task(slow("d"))
    await asyncio.sleep(0)
asyncio.run(main())
