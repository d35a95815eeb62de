import { shorten } from '@monty-sdk/base';
import { missesSupplied } from '../compat/findings.ts';
import { hintForModule, hintForName } from '../compat/hints.ts';
import type { Diagnostic } from '../run/results.ts';
import type { Settings } from '../run/settings.ts';
import { type Certainty, certaintyOf, WRONG_TYPE } from './certainty.ts';
import { type Facts, missingModuleOf } from './facts.ts';
import type { Subject } from './prelude.ts';

/** What the checker sends. */
export interface CheckerReply {
  findings: Reported[];
  /** The functions that the source defines, if there are findings. */
  functions: string[];
  /** The names that the source declares at its top level, if the request asks for them. */
  declared: string[];
  heapBytes: number;
}

interface Reported extends Omit<Diagnostic, 'severity'> {
  facts: Facts;
  /** Whether the script expects faults there, or never evaluates that code. */
  isGuarded: boolean;
  /** Whether it objects only to where a statement stands: a `return` at the top level, or a late `__future__` import. */
  isAboutPlacement: boolean;
}

export interface Finding {
  diagnostic: Omit<Diagnostic, 'severity'>;
  certainty: Certainty;
  facts?: Facts;
}

const MAX_FINDINGS = 100;
const MAX_MESSAGE_CHARS = 1000;
const MAKES_NAMES = ['dir', 'exec', 'globals', 'locals'];

export function classify(reply: CheckerReply, subject: Subject, declared: ReadonlySet<string>): Finding[] {
  if (reply.findings.length === 0) return [];
  const redefined = new Set([...subject.variables, ...reply.functions]);
  const isStub = (name: string | null): boolean => name !== null && declared.has(name) && !redefined.has(name);
  const ownNames = new Set([...declared, ...redefined]);
  // Models often import the host's functions from a module that they make up, which no file will supply.
  const importsHostFunction = ({ imported }: Facts): boolean =>
    imported !== null && (declared.has(imported) || subject.given.includes(imported));
  const isSupplied = ({ rule, facts }: Reported): boolean => {
    const hasFiles = subject.hasFiles && !importsHostFunction(facts);
    return missesSupplied(rule, facts, { ownNames, compat: subject.compat, hasFiles });
  };
  const all = reply.findings.filter((found) => !isSupplied(found) && !isHarmless(found, subject, isStub));
  const stubArguments = all.filter(({ rule, facts }) => rule === 'invalid-argument-type' && isStub(functionOf(facts)));
  const isInStubArgument = (found: Reported): boolean => stubArguments.some((outer) => startsIn(found, outer));
  const hasFalseTypes = all.some((found) => WRONG_TYPE.has(found.rule) && !isInStubArgument(found));
  const makesNames = MAKES_NAMES.some((name) => subject.mentioned.includes(name));

  const findings = all.map((found): Finding => {
    const { rule, message, line, column, endLine, endColumn, facts } = found;
    const diagnostic = { rule, message: shorten(message, MAX_MESSAGE_CHARS), line, column, endLine, endColumn };
    const certainty = certaintyOf({
      ...facts,
      rule,
      isInStubArgument: isInStubArgument(found),
      hasFalseTypes,
      makesNames,
    });
    const isGuarded = found.isGuarded && rule !== 'invalid-syntax';
    return { diagnostic, certainty: isGuarded && certainty === 'will-fail' ? 'mistyped' : certainty, facts };
  });
  const kept = new Set(findings.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_FINDINGS));
  return findings.filter((finding) => kept.has(finding));
}

/** What to write instead, for the first missing module or else the first unknown name. */
export function hintForFindings(findings: readonly Finding[], settings: Settings): string | undefined {
  const module = findings
    .map(({ diagnostic, facts }) => facts && missingModuleOf(diagnostic.rule, facts))
    .find(Boolean);
  if (module) return hintForModule(module, settings);
  const name = findings.find(({ diagnostic }) => diagnostic.rule === 'unresolved-reference')?.facts?.name;
  return name ? hintForName(name) : undefined;
}

function rank({ certainty }: Finding): number {
  return certainty === 'will-fail' ? 0 : 1;
}

/** The name of the callee, unless it is a method. */
function functionOf({ callee }: Facts): string | null {
  return callee?.owner === null ? callee.name : null;
}

function startsIn({ line, column }: Reported, outer: Reported): boolean {
  return (line - outer.line || column - outer.column) >= 0 && (line - outer.endLine || column - outer.endColumn) < 0;
}

function isHarmless(
  { rule, facts, isAboutPlacement }: Reported,
  { takesAnyCall }: Subject,
  isStub: (name: string | null) => boolean,
): boolean {
  if (rule === 'unresolved-reference') return takesAnyCall && facts.isCalled;
  // The result of a host function is made awaitable wherever the source awaits or gathers it.
  if (rule === 'invalid-await') return isStub(facts.calledName);
  if (functionOf(facts) === 'gather') return facts.functionsCalled.some(isStub);
  // The prelude comes before the source's first line, and the engine lets a script return from its top level.
  return isAboutPlacement || missingModuleOf(rule, facts) === '__future__';
}
