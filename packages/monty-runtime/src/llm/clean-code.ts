const FENCED = /^\s*(`{3,}|~{3,})[ \t]*[\w+.-]*[ \t]*\n([^]*)$/;

/** Takes off what models wrap code in: a Markdown fence, and indentation that all the lines share. */
export function cleanCode(given: string): string {
  const code = given.replace(/\r\n?/g, '\n');
  const [, fence, inside] = FENCED.exec(code) ?? [];
  return dedent(fence ? withoutEnd(inside!.trimEnd(), fence) : code);
}

function withoutEnd(code: string, fence: string): string {
  return code.endsWith(fence) ? code.slice(0, -fence.length).trimEnd() : code;
}

/** By the first statement's margin, since the lines of a triple-quoted string may have less. */
function dedent(code: string): string {
  const lines = code.split('\n');
  const first = lines.find((line) => /^[^#]/.test(line.trim())) ?? '';
  const margin = first.slice(0, first.length - first.trimStart().length);
  return margin ? lines.map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line)).join('\n') : code;
}
