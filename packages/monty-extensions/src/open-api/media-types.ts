export type MediaKind = 'json' | 'form' | 'multipart' | 'text' | 'bytes';

export function kindOf(mediaType: string): MediaKind {
  const essence = mediaType.split(';')[0]!.trim().toLowerCase();
  if (/[/+]json$/.test(essence)) return 'json';
  if (essence === 'application/x-www-form-urlencoded') return 'form';
  if (essence === 'multipart/form-data') return 'multipart';
  return /^text\/|^application\/(.*\+|x-)?(xml|yaml|ndjson|jsonl|javascript|graphql)$/.test(essence) ? 'text' : 'bytes';
}

/** Of the media types that a body may have, the one that is easiest for a script. */
export function preferred(mediaTypes: readonly string[]): string | undefined {
  const kinds: MediaKind[] = ['json', 'form', 'multipart', 'text', 'bytes'];
  if (mediaTypes.includes('application/json')) return 'application/json';
  return kinds.flatMap((kind) => mediaTypes.filter((type) => kindOf(type) === kind))[0];
}
