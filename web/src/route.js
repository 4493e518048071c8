// Which program has which problem.

/** @param {string | undefined} name an ID, or one of the judge's numbers */
export function programOf(name) {
  const problem = ASSETS.problems.find(({ names }) => names.includes(name ?? ""));
  return problem && ASSETS.programs[problem.program];
}

/** @param {string} hash */
export const linkedProblem = (hash) => hash.match(/v\d+\.([^./]+)\./)?.[1];

/**
 * The program of the first name that is a problem's. With none, any program can say so.
 * @param {(string | undefined)[]} names
 */
export const firstProgram = (...names) => names.map(programOf).find(Boolean) ?? ASSETS.programs[0];
