/** What the table holds under one key, before any format has read it. */
export type Item = Record<string, unknown>;
