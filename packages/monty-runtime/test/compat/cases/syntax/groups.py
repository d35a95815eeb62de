# piece: except* takes its part, and the rest is raised in the shape that it had
inner = ExceptionGroup("inner", [KeyError(3), ValueError(4)])
try:
    try:
        raise ExceptionGroup("outer", [ValueError(1), TypeError(2), inner])
    except* ValueError as values:
        print(repr(values))
        raise
    except* TypeError:
        raise OSError("new")
except ExceptionGroup as left:
    print(repr(left))
# piece: a lone exception is wrapped
try:
    raise ValueError(1)
except* ValueError as group:
    print(repr(group), group)
# piece: split and subgroup
group = BaseExceptionGroup("all", [ValueError(1), KeyboardInterrupt()])
print(group.split(ValueError), group.subgroup(lambda error: error.args == (2,)))
