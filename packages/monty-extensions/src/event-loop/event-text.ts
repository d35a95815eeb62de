import { invalid, isPlainObject } from '../set-up.ts';

const MAX_DEPTH = 100;

/**
 * An event as JSON text, which is a copy, has a size, and fits any snapshot.
 * @throws MontyError `invalid-argument`, where `JSON.stringify` would silently lose something.
 */
export function eventText(event: unknown): string {
  // Has no entry for the wrapper object in which `JSON.stringify` puts the event itself.
  const places = new Map<unknown, { path: string; depth: number }>();
  return JSON.stringify(event ?? null, function (this: unknown, key: string, value: unknown) {
    const holder = places.get(this);
    const path = holder ? `${holder.path}${Array.isArray(this) ? `[${key}]` : `.${key}`}` : 'event';
    if (Array.isArray(value) || isPlainObject(value)) {
      const depth = (holder?.depth ?? 0) + 1;
      if (depth > MAX_DEPTH) throw invalid(`An event may be nested ${MAX_DEPTH} deep, and may not hold itself.`);
      // Copying hides a cycle from `JSON.stringify`, so the depth limit above reports it instead.
      const copy = Array.isArray(value) ? [...(value as unknown[])] : { ...value };
      places.set(copy, { path, depth });
      return copy;
    }
    if (value === null || Number.isFinite(value) || ['string', 'boolean', 'undefined'].includes(typeof value))
      return value;
    const kind = typeof value === 'number' ? value : `of type ${(value as object).constructor?.name}`;
    throw invalid(`An event must be JSON, but ${path} is ${kind}.`);
  });
}
