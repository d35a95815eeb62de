from graphlib import CycleError, TopologicalSorter


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


GRAPH = {"deploy": ["test", "build"], "test": ["build", "lint"], "build": ["fetch"], "docs": []}
print(list(TopologicalSorter(GRAPH).static_order()), list(TopologicalSorter().static_order()))
sorter = TopologicalSorter(GRAPH)
sorter.add("announce", "deploy", "docs")
attempt(sorter.get_ready)
sorter.prepare()
attempt(sorter.add, "late")
attempt(sorter.done, "unknown")
attempt(sorter.done, "deploy")
while sorter:
    ready = sorter.get_ready()
    print(ready)
    sorter.done(*ready)
attempt(sorter.done, "deploy")
for graph in [{"a": ["b"], "b": ["c"], "c": ["a"], "d": ["a"]}, {1: [1]}]:
    try:
        tuple(TopologicalSorter(graph).static_order())
    except CycleError as error:
        print(error.args[1], error, isinstance(error, ValueError))
