import { shorten } from '@monty-sdk/base';
import { missesSupplied } from '../compat/findings.ts';
import type { Diagnostic } from '../run/results.ts';
import { type Certainty, certaintyOf, WRONG_TYPE } from './certainty.ts';
import { type Facts, factsOf } from './facts.ts';
import type { Subject } from './prelude.ts';

/** What the checker sends. */
export interface CheckerReply {
  findings: { name: string; message: string; location: Place; end_location: Place }[];
  /** Stretches of the source, in characters, whose faults need not fail the script. */
  guarded: [start: number, end: number][];
  heapBytes: number;
}

interface Place {
  row: number;
  column: number;
}

export interface Finding {
  diagnostic: Omit<Diagnostic, 'severity'>;
  certainty: Certainty;
}

interface Located {
  diagnostic: Finding['diagnostic'];
  facts: Facts;
  start: number;
  end: number;
  text: string;
  isCalled: boolean;
  /** The first name after `import`, if the finding is the module of a `from`. */
  imported: string | undefined;
}

const MAX_EXAMINED = 1000;
const MAX_FINDINGS = 100;
const MAX_MESSAGE_CHARS = 1000;
const MAKES_NAMES = ['exec', 'globals'];

export function classify(reply: CheckerReply, subject: Subject, declared: ReadonlySet<string>): Finding[] {
  if (reply.findings.length === 0) return [];
  const { source, mentioned, variables } = subject;
  const redefined = new Set([...variables, ...Array.from(source.matchAll(/\bdef +(\w+)/g), ([, name]) => name!)]);
  const isStub = (name: string | undefined): boolean => declared.has(name ?? '') && !redefined.has(name ?? '');
  const ownNames = new Set([...declared, ...redefined]);
  // Models often import the host's functions from a module that they make up, which no file will supply.
  const importsHostFunction = ({ imported = '' }: Located): boolean =>
    declared.has(imported) || subject.given.includes(imported);
  const isSupplied = (found: Located): boolean => {
    const hasFiles = subject.hasFiles && !importsHostFunction(found);
    const { rule, message } = found.diagnostic;
    return missesSupplied(rule, message, found.text, { ownNames, compat: subject.compat, hasFiles });
  };
  const all = locate(reply, source).filter((found) => !isSupplied(found) && !isHarmless(found, subject, isStub));
  const stubArguments = all.filter(
    ({ diagnostic, facts }) => diagnostic.rule === 'invalid-argument-type' && isStub(facts.callee),
  );
  const isInStubArgument = ({ start }: Located): boolean =>
    stubArguments.some((one) => start >= one.start && start < one.end);
  const hasFalseTypes = all.some((found) => WRONG_TYPE.has(found.diagnostic.rule) && !isInStubArgument(found));
  const makesNames = MAKES_NAMES.some((name) => mentioned.includes(name));

  const findings = all.map((found): Finding => {
    const { diagnostic, facts, start, text } = found;
    const certainty = certaintyOf({
      ...facts,
      rule: diagnostic.rule,
      text,
      isInStubArgument: isInStubArgument(found),
      hasFalseTypes,
      makesNames,
    });
    const isGuarded =
      diagnostic.rule !== 'invalid-syntax' && reply.guarded.some(([from, to]) => start >= from && start < to);
    return { diagnostic, certainty: isGuarded && certainty === 'will-fail' ? 'mistyped' : certainty };
  });
  const kept = new Set(findings.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_FINDINGS));
  return findings.filter((finding) => kept.has(finding));
}

function rank({ certainty }: Finding): number {
  return certainty === 'will-fail' ? 0 : 1;
}

function locate({ findings }: CheckerReply, source: string): Located[] {
  const characters = Array.from(source);
  const lineStarts = [0];
  characters.forEach((character, index) => character === '\n' && lineStarts.push(index + 1));
  const offset = ({ row, column }: Place): number => (lineStarts[row - 1] ?? characters.length) + column - 1;
  return findings.slice(0, MAX_EXAMINED).map(({ name: rule, message, location: from, end_location: to }) => {
    const [start, end] = [offset(from), offset(to)];
    const place = { line: from.row, column: from.column, endLine: to.row, endColumn: to.column };
    const text = characters.slice(start, Math.min(end, start + MAX_MESSAGE_CHARS)).join('');
    const diagnostic = { rule, message: shorten(message, MAX_MESSAGE_CHARS), ...place };
    const after = characters.slice(end, end + MAX_MESSAGE_CHARS).join('');
    const imported = /^ +import[(\s]+([\p{XIDS}_]\p{XIDC}*)/u.exec(after)?.[1];
    return { diagnostic, facts: factsOf(diagnostic.message), start, end, text, isCalled: after[0] === '(', imported };
  });
}

function isHarmless(
  { diagnostic: { rule }, facts, text, isCalled }: Located,
  { takesAnyCall }: Subject,
  isStub: (name: string | undefined) => boolean,
): boolean {
  if (rule === 'unresolved-reference') return takesAnyCall && isCalled;
  // The result of a host function is made awaitable wherever the source awaits or gathers it.
  if (rule === 'invalid-await') return isStub(/^(\w+)\(/.exec(text)?.[1]);
  if (facts.callee === 'gather') return Array.from(text.matchAll(/(\w+)\(/g)).some(([, name]) => isStub(name));
  // The prelude comes before the source's first line, and the engine lets a script return from its top level.
  return facts.isAboutPlacement || facts.missingModule === '__future__';
}
