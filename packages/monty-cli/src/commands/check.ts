import type { Diagnostic } from '@monty-sdk/core';
import { MontyRuntime } from '@monty-sdk/runtime';
import type { Flags } from '../arguments.ts';
import { EXIT } from '../exit.ts';
import { readScript, type Script, STDIN } from '../files.ts';
import { writeJson, writeLine } from '../output.ts';
import { formatDiagnostic } from '../present.ts';
import { setUp } from '../setup.ts';

type Finding = Diagnostic & { file: string };

/** A runtime gives these to every script. A platform's own check does not know them. */
const RUNTIME_NAMES = ['display', 'help'];

export async function check(flags: Flags, given: string[]): Promise<number> {
  const files = given.length > 0 ? given : [STDIN];
  const { options, inputs } = await setUp(flags, files);
  const runtime = new MontyRuntime(options);
  try {
    const scripts: Script[] = [];
    for (const file of files) scripts.push(await readScript(file));
    const names = [...RUNTIME_NAMES, ...Object.keys(inputs), ...(await preambleNames(runtime, options.extensions))];
    const scope = { stubs: runtime.stubs(), inputs: Object.fromEntries(names.map((name) => [name, null])) };
    const findings: Finding[] = [];
    for (const { name: file, code } of scripts) {
      const diagnostics = await options.platform.typeCheck(code, { ...scope, limits: options.limits });
      findings.push(...diagnostics.map((diagnostic) => ({ file, ...diagnostic })));
    }
    return report(findings, flags.json);
  } finally {
    await runtime.dispose();
  }
}

/** Listing variables attaches the extensions, which may open connections. So we do it only if one has a preamble. */
async function preambleNames(
  runtime: MontyRuntime,
  extensions: readonly { preamble?: string }[] = [],
): Promise<string[]> {
  return extensions.some(({ preamble }) => preamble) ? (await runtime.variables()).map(({ name }) => name) : [];
}

function report(findings: Finding[], json: boolean): number {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  if (json) writeJson({ status: errors > 0 ? 'error' : 'ok', diagnostics: findings });
  else {
    for (const finding of findings) writeLine('stdout', formatDiagnostic(finding.file, finding));
    const totals = `${counted(errors, 'error')}, ${counted(findings.length - errors, 'warning')}.`;
    writeLine('stderr', findings.length > 0 ? totals : 'No problems found.');
  }
  return errors > 0 ? EXIT.scriptFailed : EXIT.ok;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
