import type { Row } from './measure.ts';
import type { Verdict } from './targets.ts';

function round(amount: number): string {
  return amount.toLocaleString('en', { maximumSignificantDigits: 3 });
}

function amountText(amount: number, unit: Row['unit']): string {
  if (unit === 'ms') return amount < 1 ? `${round(amount * 1000)} µs` : `${round(amount)} ms`;
  if (unit === 'bytes') return amount < 1e6 ? `${round(amount / 1e3)} kB` : `${round(amount / 1e6)} MB`;
  return `${round(amount)} ${unit}`;
}

/** Each line has the median, its ratio to the first line's, and the range of the samples. */
export function rowText({ work, unit, figures }: Row): string {
  const first = Object.values(figures)[0]?.median ?? 1;
  const lines = Object.entries(figures).map(([name, { median, min, max }]) => {
    const spread = min === max ? '' : `${amountText(min, unit)} to ${amountText(max, unit)}`;
    return `  ${name.padEnd(24)}${amountText(median, unit).padStart(18)}${`×${round(median / first)}`.padStart(10)}   ${spread}`;
  });
  return [work, ...lines].join('\n');
}

export function verdictText({ work, ours, other, unit, measured, bound }: Verdict): string {
  const subject = `${work}, ${ours}: ${amountText(measured, unit)}`;
  if (bound === undefined) return `  unknown  ${subject}; ${other} was not measured`;
  return `  ${measured <= bound ? 'met     ' : 'MISSED  '} ${subject}; the target is ${amountText(bound, unit)}`;
}
