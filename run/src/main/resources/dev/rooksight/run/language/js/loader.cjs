// Loads a JavaScript solution as the puzzle's site would. A test at its top level may fail, exit or need a package.
/* eslint-env node */
'use strict';

const modules = require('module');
const path = require('path');
const { pathToFileURL } = require('url');
const util = require('util');
const vm = require('vm');
const { MARK, own, userPlace } = require('./places.cjs');
const { anyCase, countDefinitions } = require('./scan.cjs');

/** @type {string[]} */
const absent = [];

const GUARD = 'if(rookLoading)return;';

/** An error's line and words, as the protocol has them. @param {unknown} error @param {string} [knownPlace] */
function describe(error, knownPlace) {
  if (!(error instanceof Error)) {
    return '0 it threw ' + util.inspect(error);
  }
  const line = knownPlace || userPlace(error.stack) || 0;
  const lacking = absent.length > 0 && /is not a (function|constructor)/.test(error.message);
  return `${line} ${error.name}: ${error.message}`
    + (lacking ? ` (${absent.join(', ')} could not be loaded)` : '');
}

/** @param {string} file */
function addGlobals(file) {
  const solution = { exports: {} };
  const lodash = () => require('./lodash.cjs');
  const lenient = (/** @type {string} */ name) => {
    try {
      // What TypeScript imports has been compiled.
      return modules.createRequire(file)(name.replace(/^(\..*\.[cm]?)ts$/, '$1js'));
    } catch (missing) {
      const [library, member] = name.split(/[/.]/);
      if (library === 'lodash' || library === 'lodash-es') {
        return lodash()[member] || lodash();
      }
      absent.push(name);
      return {};
    }
  };
  Object.assign(global, {
    module: solution, exports: solution.exports, require: lenient, __filename: file, __dirname: path.dirname(file),
  });
  Object.defineProperty(global, '_', {
    configurable: true,
    get: lodash,
    set: (value) => Object.defineProperty(global, '_', { value, writable: true }),
  });
  process.exit = (code) => {
    throw new Error(`process.exit(${code === undefined ? '' : code}) was called`);
  };
  process.on('uncaughtException', () => {});
}

/**
 * Makes the method return at once while the file loads, so that a test at the top level cannot hang in it. No line moves.
 * @param {string} text @param {string} method
 */
function withGuard(text, method) {
  const head = String.raw`\b${anyCase(method)}\s*(?:[=:]\s*(?:function\b\s*\w*\s*)?)?(?:\([^()]*\)|\w+\s*(?==>))\s*(?:=>\s*)?`;
  return text.replace(new RegExp(head + String.raw`\{(?:\s*(['"])use strict\1;)?`, 'gi'), '$&' + GUARD);
}

/** @typedef {{lookUp: (name: string) => any, exported: any, failure?: unknown}} Loaded */

/** @param {vm.Script} script @returns {Loaded} */
function runScript(script) {
  const loaded = { lookUp: vm.runInThisContext, exported: undefined };
  try {
    script.runInThisContext();
    return loaded;
  } catch (failure) {
    return { ...loaded, failure };
  }
}

/**
 * Node loads it under its own name, so its imports are found. One statement before its first line opens its scope,
 * since the function need not be exported and the top level need not finish.
 * @param {string} text @param {string} file @returns {Promise<Loaded>}
 */
async function runModule(text, file) {
  const url = pathToFileURL(file) + MARK;
  own.text = 'globalThis.rookLookUp = (name) => eval(name);' + text.replace(/^#!/, '//');
  modules.register('./hooks.mjs', pathToFileURL(__filename), { data: { url, source: own.text } });
  const lookUp = (/** @type {string} */ name) => global.rookLookUp(name);
  try {
    // It may wait for input that never comes.
    const idle = new Promise((resolve) => process.once('beforeExit', () => resolve({})));
    return { lookUp, exported: (await Promise.race([import(url), idle])).default };
  } catch (failure) {
    return { lookUp, exported: undefined, failure };
  }
}

/** Node marks a syntax error with carets, under a copy of its line. @param {unknown} printed @param {string} place */
function withColumn(printed, place) {
  const [, line, spaces] = /^(.*)\n([ \t]*)\^+$/m.exec(String(printed)) || [];
  return place && line && !own.map ? `${place}:${line.slice(0, spaces.length).split(GUARD).join('').length + 1}` : place;
}

/** Node tells where a module's syntax is wrong only when it is asked to check one. @param {string} text */
function moduleSyntaxPlace(text) {
  const check = ['--input-type=module', '--check'];
  const { stderr } = require('child_process').spawnSync(process.execPath, check, { input: text, encoding: 'utf8' });
  const found = /\[stdin]:(\d+)/.exec(stderr);
  return found ? withColumn(stderr, own.place(Number(found[1]), Infinity)) : '';
}

/**
 * Each function of that name, method of a class or an object, or export. The exact name comes first, then Solution.
 * A function that is the only export counts too, unless the user gave the name.
 * @param {string} text @param {string} method @param {boolean} isRenamed @param {Loaded} loaded
 * @returns {{name: string, solve: (...given: unknown[]) => unknown, target: unknown}[]}
 */
function definitions(text, method, isRenamed, { lookUp, exported }) {
  const value = (/** @type {string} */ name) => {
    try {
      return lookUp(name);
    } catch (undeclared) {
      return undefined;
    }
  };
  const plain = (/** @type {string} */ name) => name.replace(/_/g, '').toLowerCase();
  const spellings = (text.match(/[\p{L}\w$]+/gu) || []).filter((word) => plain(word) === plain(method));
  const declared = [...text.matchAll(/\b(?:class|function|var|let|const)\s+([\p{L}\w$]+)/gu)].map((match) => match[1]);
  const owners = ['Solution', ...declared, 'module.exports', 'exports.default'].map((name) => [name, value(name)]);
  const found = [];
  for (const spelling of new Set([method, ...spellings])) {
    found.push({ name: '', solve: value(spelling), target: value(spelling) });
    for (const [name, owner] of [...owners, ['the default export', exported]].filter((each) => each[1])) {
      const inherited = owner.prototype && owner.prototype[spelling];
      found.push({ name, solve: (...given) => owner[spelling](...given), target: owner[spelling] });
      found.push({ name, solve: (...given) => new owner()[spelling](...given), target: inherited });
    }
  }
  const callable = found.filter((each) => typeof each.target === 'function');
  const only = [exported, value('module.exports'), value('exports.default')].find((each) => typeof each === 'function');
  return callable.length > 0 || !only || isRenamed ? callable : [{ name: '', solve: only, target: only }];
}

/**
 * The solution as a function, or nothing once the reason has been written.
 * @param {string} written @param {string} file @param {string} method @param {boolean} isRenamed @param {(line: string) => void} write
 */
async function load(written, file, method, isRenamed, write) {
  addGlobals(file);
  const text = withGuard(written, method);
  own.text = text;
  global.rookLoading = true;
  let script;
  try {
    script = /\.mjs$/i.test(file) ? undefined : new vm.Script(text, { filename: file + MARK });
  } catch (error) {
    if (!/\b(import|export|await)\b/.test(text)) {
      write('error ' + describe(error, withColumn(error.stack, userPlace(error.stack))));
      return write('failed');
    }
  }
  const loaded = script ? runScript(script) : await runModule(text, file);
  global.rookLoading = false;
  if (!script && !global.rookLookUp && loaded.failure instanceof SyntaxError) {
    write('error ' + describe(loaded.failure, userPlace(loaded.failure.stack) || moduleSyntaxPlace(text)));
    return write('failed');
  }
  const found = definitions(text, method, isRenamed, loaded);
  if (found.length === 0) {
    return write('missing' + (loaded.failure ? ' ' + describe(loaded.failure) : ''));
  }
  const count = Math.max(countDefinitions(written, method), new Set(found.map((each) => each.target)).size);
  if (count > 1) {
    // Of two that are alike, the later one has replaced the other.
    const offset = own.text.lastIndexOf(Function.prototype.toString.call(found[0].target));
    write(`chose ${count} ${(offset >= 0 && own.placeAt(offset)) || 0} ${found[0].name}`);
  }
  return found[0].solve;
}

module.exports = { GUARD, definitions, describe, load };
