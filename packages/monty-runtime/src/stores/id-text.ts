/** Any id as plain ASCII, in which lone surrogates stay distinct. Stored sessions depend on this. */
export function escapeId(id: string): string {
  return id.replace(/[^\w.@-]/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function unescapeId(text: string): string {
  return text.replace(/%([0-9a-f]{4})/g, (_, unit: string) => String.fromCharCode(Number.parseInt(unit, 16)));
}
