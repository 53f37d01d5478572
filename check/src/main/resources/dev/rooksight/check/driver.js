// Runs a JavaScript solution by the protocol in Program.java.
/* eslint-env node */
'use strict';

const fs = require('fs');
const { createRequire } = require('module');
const util = require('util');
const vm = require('vm');

const NAME = 'solution.js';
const [path, folder, method, boards, answers, mode] = process.argv.slice(2);
const eager = mode === 'eager';
const exit = process.exit.bind(process);
const out = fs.openSync(answers, 'w');
let pending = '';

/** @param {string} line @param {boolean} flush */
function write(line, flush) {
  pending += line.slice(0, 300).replace(/\n/g, ' ') + '\n';
  if (flush) {
    fs.writeSync(out, pending);
    pending = '';
  }
}

/** @param {string} reason */
function giveUp(reason) {
  write('#' + reason, true);
  exit(0);
}

/** @param {unknown} error */
function describe(error) {
  if (!(error instanceof Error)) {
    return 'it threw ' + util.inspect(error);
  }
  const line = /solution\.js:(\d+)/.exec(String(error.stack));
  return (line ? `line ${line[1]}: ` : '') + `${error.name}: ${error.message}`;
}

/** Makes a script of a module, line for line. @param {string} text */
function withoutModuleSyntax(text) {
  const blank = (/** @type {string} */ match) => match.replace(/[^\n]/g, ' ');
  return text
    .replace(/^[ \t]*import\s+(?:\*\s*as\s+)?(\w+|\{[^}]*\})\s*from *(['"][^'"\n]*['"])/gm,
      (match, names, from) => `var ${names.replace(/ as /g, ': ')} = require(${from})`)
    .replace(/^[ \t]*(import\s[^;'"]*['"][^'"\n]*['"]|export\s*\{[^}]*\});?/gm, blank)
    .replace(/^[ \t]*export\s+(default\s+(?=(function|class)\s+\w)|(?!default\b))/gm, blank)
    .replace(/^[ \t]*export\s+default\b/gm, 'module.exports =');
}

/** Runs the top level. A test there may fail, exit or need a missing package. @param {string} text */
function load(text) {
  const solution = { exports: {} };
  const lenient = (/** @type {string} */ name) => {
    try {
      return createRequire(folder + '/')(name);
    } catch (missing) {
      return {};
    }
  };
  Object.assign(global, { module: solution, exports: solution.exports, require: lenient });
  process.exit = (code) => {
    throw new Error(`process.exit(${code === undefined ? '' : code}) was called`);
  };
  let script;
  try {
    script = new vm.Script(withoutModuleSyntax(text), { filename: NAME });
  } catch (error) {
    return giveUp('It does not compile.\t' + describe(error));
  }
  try {
    script.runInThisContext();
    return '';
  } catch (error) {
    return '\t' + describe(error);
  }
}

/** @param {string} expression */
function lookUp(expression) {
  try {
    return vm.runInThisContext(expression);
  } catch (undeclared) {
    return undefined;
  }
}

/** A function of that name, a class or object with such a method, or what is exported. @param {string} text */
function find(text) {
  if (typeof lookUp(method) === 'function') {
    return lookUp(method);
  }
  const names = [...text.matchAll(/\b(?:class|function|var|let|const)\s+([\p{L}\w$]+)/gu)].map((match) => match[1]);
  for (const owner of ['Solution', ...names, 'module.exports'].map(lookUp).filter(Boolean)) {
    if (typeof owner[method] === 'function') {
      return (/** @type {string[][]} */ board) => owner[method](board);
    }
    if (owner.prototype && typeof owner.prototype[method] === 'function') {
      return (/** @type {string[][]} */ board) => new owner()[method](board);
    }
  }
  const exported = lookUp('module.exports');
  return typeof exported === 'function' && method === 'numRookCaptures' ? exported : undefined;
}

if (!eager) {
  for (const name of ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir']) {
    Object.assign(console, { [name]: () => {} });
  }
}
const text = fs.readFileSync(path, 'utf8');
const failure = load(text);
const solve = find(text);
if (!solve) {
  giveUp(`It has no function ${method}. If yours has another name, give it with --method.${failure}`);
}
write('ready', true);
fs.readFileSync(boards, 'latin1').split('\n').slice(0, -1).forEach((line, count, lines) => {
  try {
    const answer = solve(line.split('/').map((row) => row.split('')));
    const flush = eager || count % 512 === 0 || count === lines.length - 1;
    write(Number.isInteger(answer) ? String(answer) : '?' + util.inspect(answer), flush);
  } catch (error) {
    write('!' + describe(error), true);
  }
});
// A timer that the solution left running must not keep the process alive.
exit(0);
