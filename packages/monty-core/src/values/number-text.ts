/** Python's `repr` of a float. Both languages pick the same shortest digits, but switch to an exponent at other sizes. */
export function floatText(value: number): string {
  if (Number.isNaN(value)) return 'nan';
  if (!Number.isFinite(value)) return value > 0 ? 'inf' : '-inf';
  if (Object.is(value, -0)) return '-0.0';
  const size = Math.abs(value);
  if (size >= 1e16 || (size < 1e-4 && size > 0)) return value.toExponential().replace(/e([+-])(\d)$/, 'e$10$2');
  return Number.isInteger(value) ? `${value}.0` : String(value);
}

export function complexText(real: number, imag: number): string {
  const [realText, imagText] = [real, imag].map((part) => floatText(part).replace(/\.0$/, '')) as [string, string];
  if (Object.is(real, 0)) return `${imagText}j`;
  return `(${realText}${imagText.startsWith('-') ? '' : '+'}${imagText}j)`;
}
