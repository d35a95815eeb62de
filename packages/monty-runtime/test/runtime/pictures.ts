/** A whole PNG of one pixel. */
export const PNG_BASE64 =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
export const PNG = Uint8Array.from(atob(PNG_BASE64), (character) => character.charCodeAt(0));
export const PNG_OUTPUT = { type: 'image', mediaType: 'image/png', bytes: PNG };
