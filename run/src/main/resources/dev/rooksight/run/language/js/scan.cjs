// The little that the driver reads from a solution's text.
/* eslint-env node */
'use strict';

const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|(["'`])(?:\\[^]|(?!\1)[^\\])*\1|(?<=(?:[(,=:!&|]|=>|return) ?)\/(?:\\.|[^/\\\n])+\//g;
const WORD = /[\p{L}\w$]+/gu;

/** Without its comments, and with a 0 for each string. Nothing moves. @param {string} text */
function bare(text) {
  return text.replace(NOT_CODE, (found) => (/^\/[/*]/.test(found) ? ' ' : '0') + found.slice(1).replace(/./g, ' '));
}

/** @param {string} text */
function wordsOf(text) {
  return new Set(text.match(WORD));
}

/** A pattern for the method's name, in camel, snake or Pascal case. @param {string} method */
function anyCase(method) {
  return [...method.replace(/_/g, '')].join('_?').replace(/\$/g, '\\$');
}

/** How many functions of that name the text has, whether or not a later one replaces them. @param {string} text @param {string} method */
function countDefinitions(text, method) {
  const parameters = String.raw`\((?:[^()]|\([^()]*\))*\)`;
  const assigned = String.raw`\s*[=:]\s*(?:function\b\s*\w*|(?:${parameters}|\w+)\s*=>)`;
  return [...bare(text).matchAll(new RegExp(String.raw`\b${anyCase(method)}(?:${assigned}|\s*${parameters}\s*\{)`, 'gi'))].length;
}

/**
 * The names whose declarations have ended, in the code from the start of a scope up to some place in it.
 * @param {string} code as `bare` gives it
 */
function declaredNames(code) {
  const declared = new Set();
  let depth = 0;
  // While a declaration is under way: its names, and whether its value has begun.
  let names;
  let inValue = false;
  const lineEnd = /(?<=[\p{L}\w$)\]}])\s*\n\s*(?=[\p{L}\w$]|$)/u;
  for (const [token] of code.matchAll(new RegExp(`${WORD.source}|${lineEnd.source}|[=!<>]=+|=>|\\S`, 'gu'))) {
    depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
    const endsStatement = depth < 0 || (depth === 0 && (token === ';' || token.includes('\n')));
    if (endsStatement || (depth === 0 && token === ',')) {
      names?.forEach((name) => declared.add(name));
      names = names && !endsStatement ? [] : undefined;
      inValue = false;
      depth = 0;
    } else if (depth === 0 && /^(const|let|var)$/.test(token)) {
      names = [];
    } else if (depth === 0 && /^(=|of|in)$/.test(token)) {
      inValue = true;
    } else if (!inValue) {
      names?.push(token);
    }
  }
  return declared;
}

module.exports = { anyCase, bare, countDefinitions, declaredNames, wordsOf };
