// Node's loader calls these for a solution that is a module. See runModule in loader.cjs.

let solution = { url: '', source: '' };

/** @param {{url: string, source: string}} data */
export function initialize(data) {
  solution = data;
}

/** What Node cannot find goes to the lenient `require`, with an export for any word that the solution may import. */
export async function resolve(specifier, context, next) {
  if (specifier === solution.url) {
    return { url: specifier, shortCircuit: true };
  }
  try {
    return await next(specifier, context);
  } catch (error) {
    if (context.parentURL !== solution.url) {
      throw error;
    }
    const words = [...new Set(solution.source.match(/[A-Za-z_$][\w$]*/g))].filter((word) => word !== 'default');
    const source = `const found = globalThis.require(${JSON.stringify(specifier)}); export default found;`
      + 'const own = new Map(Object.entries(found));'
      + words.map((word) => `const _${word} = own.get('${word}'); export { _${word} as ${word} };`).join('');
    return { url: 'data:text/javascript,' + encodeURIComponent(source), shortCircuit: true };
  }
}

/** Whatever its extension and any package.json say, the solution is a module. */
export function load(url, context, next) {
  return url === solution.url ? { format: 'module', source: solution.source, shortCircuit: true } : next(url, context);
}
