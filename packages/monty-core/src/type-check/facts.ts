// What the checker sends about a finding, from the syntax tree and the inferred types (`engine/checker/src/facts.rs`).
// Its message is only for people to read.

/** A type. Classes of the standard library go by their names, and any other class is `null`. */
export interface Shape {
  /** The class that every value of the type has. */
  class: string | null;
  /** The class of each type that it is made of, outermost first: `dict[str, Row]` has `dict`, `str` and `null`. */
  parts: (string | null)[];
  /** Whether it has just one value, as `None` and `Literal[1]` do. */
  isLiteral: boolean;
  /** Whether it or a part stands for several types, or is only the checker's guess. */
  isUnsure: boolean;
  mayBeNone: boolean;
}

/** A function or method, by the name in its definition. */
export interface Callee {
  name: string;
  /** The class of a method. */
  owner: string | null;
}

export interface Facts {
  /** The name that the finding points at. */
  name: string | null;
  /** Whether that name is called. */
  isCalled: boolean;
  /** The module that is imported, or whose member is asked for. */
  module: string | null;
  /** The attribute or imported name that is asked for. */
  member: string | null;
  /** The first name after `import`, if the finding is about the module of a `from`. */
  imported: string | null;
  /** Whether the value is of a union, and some of its types have the attribute. */
  isPartlyThere: boolean;
  /** The `f`, if the code that the finding points at starts with a call `f(...)`. */
  calledName: string | null;
  /** What is called, if the finding objects to the arguments of a function or method that has a definition. */
  callee: Callee | null;
  /** Whether what is called is one of several things, or a class with a decorator or metaclass of the script's own. */
  isCalleeUnsure: boolean;
  /** The type of the value that does not fit. */
  found: Shape | null;
  /** The type that is declared for it, if it is in an argument. */
  expected: Shape | null;
  /** Whether the value is for a key of a `TypedDict`. */
  isForKey: boolean;
  /** Whether the value follows `*` or `**`. */
  isUnpacked: boolean;
  /** Whether the value is a written number that is not whole. */
  isFraction: boolean;
  /** The operator, if the finding points at arithmetic on two values. */
  operator: string | null;
  /** The types that an operation is tried on. */
  operands: Shape[];
  /** The `f` of each `f(...)` in the code that the finding points at. */
  functionsCalled: string[];
  /** The `m` of each `x.m(...)` there. */
  methodsCalled: string[];
  /** Whether a variable or an attribute is indexed there. */
  indexesVariable: boolean;
}

/** The module that does not exist, as opposed to one that lacks a member. */
export function missingModuleOf(rule: string, { module, member }: Facts): string | null {
  return rule === 'unresolved-import' && member === null ? module : null;
}
