// The engine's build writes the code itself into `dist/engine`.
/** Each file's path and then its text, with a zero between them. */
declare const packed: string;
export default packed;
