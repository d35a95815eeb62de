# piece: inheritance and super
class Animal:
    """Makes a sound."""
    count = 0
    def __init__(self, name):
        self.name = name
        self.__secret = 1
        Animal.count += 1
    def speak(self):
        return f"{self.name} says {self.sound()}"
    def __repr__(self):
        return f"{self.__class__.__name__}({self.name!r})"
class Dog(Animal):
    def __init__(self, name, tricks=()):
        super().__init__(name)
        self.tricks = list(tricks)
    def sound(self):
        return "woof"
class Puppy(Dog):
    def sound(self):
        return super().sound() + Dog.sound(self) + super(Puppy, self).sound()
pet = Puppy("Rex", tricks=["sit"])
print(pet, pet.speak(), Dog("a"), Puppy.count, pet.count, vars(pet), Animal.__doc__)
print(isinstance(pet, Animal), isinstance(Animal("x"), Dog), isinstance(pet, (int, Dog)), isinstance(pet, int | Animal))
print(issubclass(Puppy, Animal), type(pet) is Puppy, [it.__name__ for it in Puppy.__mro__], isinstance(Dog, type))
print([it.__name__ for it in Animal.__subclasses__()], [name for name in dir(pet) if name[0] != "_"])
match pet:
    case int():
        print("no")
    case Animal(name=name):
        print("matched", name)
# piece: multiple inheritance
class Base:
    registry = {}
    def __init_subclass__(cls, key=None, **kwargs):
        super().__init_subclass__(**kwargs)
        Base.registry[key or cls.__name__] = cls
    def names(self):
        return ["Base"]
class Left(Base, key="l"):
    def names(self):
        return ["Left"] + super().names()
class Right(Base):
    def names(self):
        return ["Right"] + super().names()
class Both(Left, Right):
    def __init__(self):
        super().__init__()
print(Both().names(), list(Base.registry))
# piece: property
class Circle:
    def __init__(self, radius):
        self.radius = radius
    @property
    def radius(self):
        return self._radius
    @radius.setter
    def radius(self, value):
        if value < 0:
            raise ValueError("negative")
        self._radius = value
    @property
    def count(self):
        return echo(self.radius * 2)
circle = Circle(2)
circle.radius += 1
circle.radius, other = circle.radius + 1, 0
print(circle.count, getattr(circle, "count"), hasattr(circle, "radius"), [1].count(1), f"{circle.radius:>3}")
print(max([circle, Circle(9)], key=lambda it: it.count).radius)
for name in ("radius", "count"):
    try:
        setattr(circle, name, -1)
    except (ValueError, AttributeError) as error:
        print(error)
# piece: staticmethod and classmethod
class Shape:
    sides = 0
    @staticmethod
    def double(n):
        return n * 2
    @classmethod
    def make(cls, **options):
        cls.sides += 1
        return cls()
class Square(Shape):
    @classmethod
    def make(cls, **options):
        print("making", cls.__name__)
        return super().make()
print(Shape.double(2), Square().double(3), type(Square.make()).__name__, Square.sides, Shape.sides, list(map(Shape.double, [1])))
# piece: descriptors, __getattr__ and __setattr__
class Positive:
    def __set_name__(self, owner, name):
        self.name = "_" + name
    def __get__(self, instance, owner):
        return getattr(instance, self.name)
    def __set__(self, instance, value):
        setattr(instance, self.name, abs(value))
class Item:
    price = Positive()
    def __getattr__(self, name):
        return f"no {name}"
class Logged:
    def __setattr__(self, name, value):
        print("set", name)
        super().__setattr__(name, value)
item, logged = Item(), Logged()
item.price = -3
logged.x = 1
print(item.price, item.colour, logged.x)
# piece: ordering
import bisect
class Version:
    def __init__(self, n):
        self.n = n
    def __lt__(self, other):
        return self.n < other.n
    def __repr__(self):
        return f"v{self.n}"
a, b, c = Version(1), Version(2), Version(3)
items = [c, a, b]
print(a < b < c, a > b, sorted(items), min(items), max(items), (1, a) < (1, b), sorted([(0, b), (0, a)], reverse=True))
items.sort()
bisect.insort(items, Version(2.5))
print(items)
try:
    a <= b
except TypeError as error:
    print(error)
# piece: __len__, __bool__, __reversed__ and iteration by index
class Stack:
    def __init__(self, *items):
        self.items = list(items)
    def __len__(self):
        return len(self.items)
    def __getitem__(self, index):
        return self.items[index]
stack = Stack(1, 2)
print(len(stack), bool(Stack()), not Stack(), Stack() or "empty", stack and "full", list(stack), list(reversed(stack)), 2 in stack)
while stack:
    print(stack.items.pop())
print(any([Stack()]), [1 for it in (Stack(), Stack(0)) if it])
# piece: __iadd__ and __format__
class Money:
    def __init__(self, cents):
        self.cents = cents
    def __iadd__(self, other):
        self.cents += other
        return self
    def __format__(self, spec):
        return format(f"${self.cents / 100:.2f}", spec)
purse = same = Money(5)
purse += 100
shared = alias = [1]
shared += [2]
print(f"{same:>8}|{purse}|{1.5:{4}.{2}f}|{purse.cents=}", "{0:<7}|{x.cents}".format(purse, x=same), format(purse, ""), alias)
# piece: subclasses of dict and list
import json
class Settings(dict):
    def __missing__(self, key):
        return f"<{key}>"
class Row(list):
    def total(self):
        return sum(self)
settings, row = Settings(a=1), Row([1, 2])
settings["b"] = row
row.append(3)
print(settings, settings["z"], len(settings), isinstance(settings, dict), {**settings}, "{a} {q}".format_map(settings))
print(row.total(), row == [1, 2, 3], json.dumps(settings), dict(settings), list(settings.items()))
# piece: nested classes, and class variables that are unpacked
class Outer:
    LOW, HIGH = 1, 2
    class Inner:
        value = 3
print(Outer.HIGH, Outer.Inner().value)
# piece: attributes of functions
def counted():
    """Counts its calls."""
    counted.calls += 1
counted.calls = 0
counted()
print(counted.calls, counted.__name__, counted.__doc__)
