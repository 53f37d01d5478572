// Calls one of many versions of a solution. See CandidateRunner.java.
/* eslint-env node */
'use strict';

const fs = require('fs');
const path = require('path');
const { definitions } = require('./loader.cjs');

/** Node keeps every module for good, and loads each slowly. So a module is run as a script. @param {string} text */
function asScript(text) {
  const exported = [...text.matchAll(/\bexport\s+(?:async\s+)?(?:function|class|const|let|var)\s+([\w$]+)/g)];
  return text.replace(/^#!/, '//')
    .replace(/\bimport\s+\{([^}]*)\}\s*from\s*(['"].*?['"])/g, (all, names, from) => `const {${names.replace(/\bas\b/g, ':')}} = require(${from})`)
    .replace(/\bimport\s+\*\s*as\s+([\w$]+)\s+from\s*(['"].*?['"])/g, 'const $1 = require($2)')
    .replace(/\bimport\s+([\w$]+)\s+from\s*(['"].*?['"])/g, 'const $1 = require($2).default || require($2)')
    .replace(/\bexport\s*(\{[^}]*\})/g, (all, names) => `Object.assign(exports, ${names.replace(/([\w$]+)\s+as\s+([\w$]+)/g, '$2: $1')})`)
    .replace(/\bexport\s+default\s+(?=(?:function|class)\s+([\w$]+))/g, 'rookLater(() => { exports.default = $1; });')
    .replace(/\bexport\s+default\b/g, 'exports.default =')
    .replace(/\bexport\s+/g, '')
    .replace(/\bimport\.meta\b/g, '({})')
    + `\n;Object.assign(exports, {${exported.map((each) => each[1])}});`;
}

/** Runs a file, and the helpers that it asks for. Its top level need not finish. @param {string} file */
function run(file) {
  const text = fs.readFileSync(file, 'utf8');
  const own = { exports: {} };
  const loaded = { text, own, lookUp: () => undefined, exported: undefined };
  const later = [];
  const requireBeside = (/** @type {string} */ name) => {
    const base = path.resolve(path.dirname(file), name.replace(/\.([cm]?)ts$/, '.$1js'));
    const helper = name.startsWith('.') && [base, base + '.js', base + '/index.js']
      .find((each) => fs.existsSync(each) && fs.statSync(each).isFile());
    return helper ? run(helper).own.exports : global.require(name);
  };
  // Direct eval would slow every variable of the solution, so each name that it may declare gets a function.
  const names = new Set(['module', 'exports', ...[...text.matchAll(/\b(?:class|function|var|let|const)\s+([\p{L}\w$]+)|([\p{L}\w$]+)\s*=\s*(?:function\b|\()/gu)]
    .map((match) => match[1] || match[2])]);
  const getters = [...names].map((name) => `['${name}', () => ${name}]`);
  const body = new Function('module', 'exports', 'require', 'rookNames', 'rookLater', `rookNames([${getters}]);` + asScript(text));
  try {
    body(own, own.exports, requireBeside, (entries) => {
      const values = new Map(entries);
      loaded.lookUp = (/** @type {string} */ name) => name.split('.').slice(1).reduce((value, key) => value[key], values.get(name.split('.')[0])());
    }, (work) => later.push(work));
    later.forEach((work) => work());
  } catch (failedTest) {
    // What it has defined so far may be all that is needed.
  }
  return loaded;
}

/** The versions are in numbered folders. @param {string} method @param {boolean} isRenamed @param {number} maxSteps */
function dispatcher(method, isRenamed, maxSteps) {
  let stepsLeft = 0;
  let current = -1;
  let allowed = maxSteps;
  let solve;
  // The copies of the solution's data are in the working folder.
  Object.assign(global, { __dirname: process.cwd(), __filename: path.resolve('solution.js') });
  global.rookStep = () => {
    if (--stepsLeft < 0) {
      // An edited version that has hung once is no fix, so it gets less for its other inputs.
      allowed = current === 0 ? maxSteps : maxSteps / 20;
      throw new RangeError('too many steps');
    }
    return false;
  };
  const leftOut = new Error('this version is left out');
  return (/** @type {number} */ version, /** @type {unknown[]} */ ...given) => {
    if (version !== current) {
      current = version;
      solve = undefined;
      stepsLeft = maxSteps;
      const loaded = run(path.join(__dirname, 'versions', String(current), 'rook-solution.js'));
      solve = definitions(loaded.text, method, isRenamed, loaded)[0].solve;
      allowed = maxSteps;
    }
    if (!solve) {
      throw leftOut;
    }
    stepsLeft = allowed;
    return solve(...given);
  };
}

module.exports = { dispatcher };
