// Makes random programs over the language's features. Each prints what it does, and fails in no way that it does not catch.
import { seededRandom } from '../helpers.ts';

/** A program's parts can be run one at a time. A word after `$` is a variable, whose spelling must not matter. */
export type Program = string[];

const START = `
def $show($action):
    try:
        print(repr($action()))
    except BaseException as $error:
        print($told($error))

def $told($error):
    if $error is None:
        return None
    if type($error) is TypeError:  # Its wording can differ.
        return "TypeError"
    $parts = [$told($it) for $it in $error.exceptions] if isinstance($error, BaseExceptionGroup) else $error.args
    return (type($error).__name__, $parts, $told($error.__cause__), $told($error.__context__))

def $seen($value):
    print("saw", $value)
    return echo($value)

class Fault(Exception): pass
class Lost(Fault, KeyError): pass
class Guard:
    def __init__(self, swallows): self.swallows = swallows
    def __enter__(self): print("enter")
    def __exit__(self, kind, error, trace):
        print("exit", $told(error))
        return self.swallows
`;

const ERRORS = ['Fault', 'Lost', 'KeyError', 'ValueError', 'StopIteration'];
const OPERATORS = Object.entries({ add: '+', sub: '-', mul: '*', or: '|', and: '&', matmul: '@', floordiv: '//' });
const COMPARISONS = Object.entries({ lt: '<', le: '<=', gt: '>', ge: '>=', eq: '==', ne: '!=' });

const indent = (lines: string[]) => lines.map((line) => `    ${line}`);
const show = (expression: string) => `$show(lambda: ${expression})`;

class Maker {
  readonly below: (limit: number) => number;
  #count = 0;

  constructor(seed: number) {
    this.below = seededRandom(seed);
  }

  pick<T>(...choices: T[]) {
    return choices[this.below(choices.length)]!;
  }

  some<T>(choices: T[]) {
    return choices.filter(() => this.below(2));
  }

  times<T>(least: number, most: number, make: (index: number) => T) {
    return Array.from({ length: least + this.below(most - least + 1) }, (_, index) => make(index));
  }

  number() {
    return ++this.#count;
  }
}

function block(maker: Maker, depth: number, exits: string[]): string[] {
  return maker.times(1, 2, () => statement(maker, depth, exits)).flat();
}

/** `exits` are the statements that may stand here besides the usual ones, such as `break` and `yield`. */
function statement(maker: Maker, depth: number, exits: string[]): string[] {
  const error = () => `${maker.pick(...ERRORS)}(${maker.number()})`;
  const inner = (allowed = exits) => indent(block(maker, depth - 1, allowed));
  // CPython warns of a jump out of `finally`, and refuses one out of `except*`.
  const staying = exits.filter((exit) => exit.includes('yield'));
  if (depth === 0 || maker.below(4) === 0) {
    const raising = maker.pick(`raise ${error()}`, `raise ${error()} from ${maker.pick('None', error())}`, 'raise');
    return [maker.pick(`$seen(${maker.number()})`, `$seen(${maker.number()})`, raising, ...exits, ...staying)];
  }
  return maker.pick(
    () => [`for $step in range(2):`, ...inner([...exits, 'break', 'continue']), 'else:', ...inner()],
    () => [`with Guard(${maker.pick('True', 'False')}):`, ...inner()],
    () => ['try:', ...inner(), 'finally:', ...inner(staying)],
    () => [
      'try:',
      ...inner(),
      `except ${maker.pick(...ERRORS, 'GeneratorExit', '(Fault, ValueError)', 'BaseException')} as $caught:`,
      '    print($told($caught))',
      ...inner(),
      ...maker.pick([], ['else:', ...inner()]),
    ],
    () => [
      'try:',
      `    raise ExceptionGroup("outer", [${error()}, ExceptionGroup("inner", [${error()}, ${error()}])])`,
      ...maker
        .times(1, 2, () => [`except* ${maker.pick(...ERRORS)} as $part:`, '    print($told($part))', ...inner([])])
        .flat(),
    ],
  )();
}

function control(maker: Maker): Program {
  const name = `$work${maker.number()}`;
  return [
    [`def ${name}():`, ...indent(block(maker, 3, ['return 1', 'return $seen(2)']))].join('\n'),
    show(name + '()'),
  ];
}

function generators(maker: Maker): Program {
  const [inner, outer, running] = ['inner', 'outer', 'running'].map((name) => `$${name}${maker.number()}`);
  const yields = ['yield 1', 'print("got", (yield $seen(2)))', 'print([(yield 3), (yield 4)])', 'return 5'];
  const define = (name: string, exits: string[]) =>
    [`def ${name}():`, ...indent([...block(maker, 2, exits), 'yield 0'])].join('\n');
  const use = () =>
    maker.pick(
      `next(${running})`,
      `next(${running}, "over")`,
      `${running}.send(7)`,
      `${running}.throw(${maker.pick('Fault', 'Lost', 'ValueError')}("in"))`,
      `${running}.close()`,
      `list(${running})`,
    );
  // Each inner generator is kept, since the language leaves open when a dropped one is closed.
  const delegation = `print("from", (yield from ${running}s.setdefault(len(${running}s), ${inner}())))`;
  return [
    define(inner!, yields),
    define(outer!, [...yields, delegation]),
    `${running}s = {}\n${running} = ${outer}()`,
    ...maker.times(3, 6, () => show(use())),
  ];
}

function pipeline(maker: Maker): Program {
  const name = `$items${maker.number()}`;
  let source = maker.pick('range(5)', '[3, 0, 2, 2]', 'reversed([1, 2, 3])', '{4: 0, 0: 1}');
  for (let stages = 1 + maker.below(3); stages > 0; stages--) {
    source = maker.pick(
      `map($seen, ${source})`,
      `filter(lambda $it: $seen($it) % 2, ${source})`,
      `($seen($it) + 1 for $it in ${source} if $it != 2)`,
      `($it * $other for $it, $other in zip(${source}, map($seen, range(3))))`,
      `map(sum, enumerate(${source}, 1))`,
      `(6 // $it for $it in ${source})`,
    );
  }
  const consume = () =>
    maker.pick(
      ...['any', 'all', 'sum', 'list', 'tuple', 'next', 'max', 'dict.fromkeys'].map((it) => `${it}(${name})`),
      `sorted(${name}, key=lambda $it: -$seen($it))`,
      `min(${name}, key=$seen, default=None)`,
      `"-".join(map(str, ${name}))`,
      `2 in ${name}`,
      `[*${name}, 9]`,
    );
  return [`${name} = ${source}`, ...maker.times(2, 3, () => show(consume()))];
}

function operators(maker: Maker): Program {
  const [[name, sign], [test, relation]] = [maker.pick(...OPERATORS), maker.pick(...COMPARISONS)];
  const methods = [name, `r${name}`, `i${name}`, test, ...maker.some(COMPARISONS.map(([it]) => it))];
  const classes: string[] = [];
  const definitions = maker.times(2, 3, () => {
    const own = `Operand${maker.number()}`;
    const base = maker.pick('object', 'int', 'list', ...classes, ...classes);
    classes.push(own);
    const body = maker.some(methods).map((method) => {
      const result = maker.pick('NotImplemented', `$seen("${own}.${method}")`, '0');
      return `def __${method}__(self, other): print("${own}.${method}"); return ${result}`;
    });
    const truth = maker.some(['def __bool__(self): return $seen(False)', 'def __len__(self): return $seen(2)']);
    return [`class ${own}(${base}):`, ...indent([`def __repr__(self): return "${own}"`, ...body, ...truth])].join('\n');
  });
  const operand = () => maker.pick('1', '[2]', ...classes.flatMap((it) => [`${it}()`, `${it}()`]));
  const change = `$change${maker.number()}`;
  return [
    `def ${change}($left, $right):\n    $before = $left\n    $left ${sign}= $right\n    return $left, $left is $before`,
    ...definitions,
    ...maker.times(4, 6, () => {
      const [left, right] = [operand(), operand()];
      const uses = [`${left} ${sign} ${right}`, `${left} ${relation} ${right}`, `${change}(${left}, ${right})`];
      return show(maker.pick(...uses, `${left} and ${right}`, `1 if ${left} or not ${right} else 0`));
    }),
  ];
}

function attributes(maker: Maker): Program {
  const [descriptor, meta] = [`Field${maker.number()}`, `Meta${maker.number()}`];
  const hooks = maker.some([
    'def __set__(self, instance, value): $seen(("set", self.name, value))',
    'def __delete__(self, instance): $seen(("delete", self.name))',
  ]);
  const parts = [
    [
      `class ${descriptor}:`,
      '    def __set_name__(self, owner, name): self.name = owner.__name__ + "." + name',
      '    def __get__(self, instance, owner): return $seen((self.name, instance is None, owner.__name__))',
      ...indent(hooks),
      `class ${meta}(type):`,
      '    def __call__(cls): print("making", cls.__name__); return super().__call__()',
      '    size = "of the metaclass"',
    ].join('\n'),
  ];
  const classes: string[] = [];
  for (let left = 2 + maker.below(3); left > 0; left--) {
    const own = `Node${maker.number()}`;
    // Later classes come first, so that there is always an order.
    const bases = [...maker.some(classes).toReversed().slice(0, 1), ...(classes.length > 1 ? [classes[0]!] : [])];
    const head = [...new Set(bases), ...maker.pick([], [], [`metaclass=${meta}`])].join(', ');
    const size = maker.pick(
      `size = ${descriptor}()`,
      `size = "${own}"`,
      `size = property(lambda self: $seen("${own}"), ${maker.pick('None', 'lambda self, value: $seen(value)')})`,
      `size = property(lambda self: self.absent)`,
      'pass',
    );
    const body = maker.some([
      `def chain(self): return ["${own}", *getattr(super(), "chain", list)()]`,
      `def __getattr__(self, name): return $seen("no " + name) if name == "size" else object.__getattribute__(self, name)`,
      'def __setattr__(self, name, value): super().__setattr__(name, [$seen(value)])',
      '__slots__ = ()',
      `def __init_subclass__(cls): print("${own} has", cls.__name__); super().__init_subclass__()`,
    ]);
    const ordered = classes.length > 1 && bases[0] === classes[0] ? classes[0] : head;
    parts.push([`class ${own}(${ordered}):`, ...indent([size, ...body])].join('\n'));
    classes.push(own);
  }
  const node = `$node${maker.number()}`;
  const use = () =>
    maker.pick(
      `${node}.size`,
      `${node}.size`,
      `setattr(${node}, "size", ${maker.number()})`,
      `delattr(${node}, "size")`,
      `${node}.__dict__.update(size="own")`,
      `vars(${node})`,
      `${node}.chain()`,
      `type(type(${node}).size).__name__`,
      `setattr(${maker.pick(...classes)}, "size", "changed")`,
      `[$it.__name__ for $it in type(${node}).__mro__]`,
    );
  return [...parts, `${node} = ${classes.at(-1)}()`, ...maker.times(4, 8, () => show(use()))];
}

function aliases(maker: Maker): Program {
  const [first, second] = [`$first${maker.number()}`, `$second${maker.number()}`];
  const [start, ...changes] = maker.pick(
    ['[1, 2]', '+= (3,)', '+= map($seen, "ab")', '*= 2', '[1:] = range(3)', '[::2] = [0]', '+= 1'],
    ['{1, 2}', '|= {3}', '-= {1}', '&= {2, 3}', '^= {2, 4}', '|= [1]'],
    ['{1: 2}', '|= {3: 4}', '|= [(5, 6)]', '[1] += 1', '[7] += 1'],
    ['(1,)', '+= (2,)', '*= 2', '[0] += 1'],
  );
  const attempts = maker.times(
    1,
    3,
    () => `try: ${first} ${maker.pick(...changes)}\nexcept Exception as $error: print($told($error))`,
  );
  return [`${first} = ${second} = ${start}`, ...attempts, show(`(sorted(${second}, key=str), ${first} is ${second})`)];
}

export function randomProgram(seed: number): Program {
  const maker = new Maker(seed);
  const features = [control, generators, pipeline, operators, attributes, aliases];
  return [START, ...maker.times(3, 3, (index) => features[(seed + index * 5) % features.length]!(maker)).flat()];
}

export const spelt = (program: Program, spell: (name: string) => string) =>
  program.map((part) => part.replaceAll(/\$(\w+)/g, (_, name: string) => spell(name)));
