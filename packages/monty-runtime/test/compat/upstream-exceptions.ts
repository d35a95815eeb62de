// The makers' test cases that do not pass here, under the reason for each.

/** We give another answer on purpose. */
export const CHANGED: Record<string, string> = {};

/** They are written for a host that the SDK is not, and are not run. */
export const NEED_THEIR_HOST: Record<string, string> = {};
