/** The recovery code in what was typed or pasted, which may be the whole saved file. The server forgives the rest. */
export const codeIn = (typed: string) => /(?:[2-9A-Z]{4}-){4}[2-9A-Z]{4}/.exec(typed)?.[0] ?? typed;
