import heapq

SIDE = 150
distances = {(0, 0): 0}
frontier = [(0, 0, 0)]
while frontier:
    distance, x, y = heapq.heappop(frontier)
    for step in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
        if 0 <= step[0] < SIDE and 0 <= step[1] < SIDE:
            further = distance + (step[0] * 7 + step[1] * 13) % 9 + 1
            if further < distances.get(step, further + 1):
                distances[step] = further
                heapq.heappush(frontier, (further, *step))
answer = distances[SIDE - 1, SIDE - 1]
