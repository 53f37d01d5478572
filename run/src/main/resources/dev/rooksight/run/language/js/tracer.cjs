// A board that records each read, by the protocol in DriverEvent.java. A proxy sees the built-in methods read too.
/* eslint-env node */
'use strict';

const { userLine } = require('./loader.cjs');

const MAX_LINES = 1001;

/** @param {string | symbol} key */
const isIndex = (key) => typeof key === 'string' && /^(0|-?[1-9]\d*)$/.test(key);

/** What was meant as an index, such as a sum of strings, is only a property that is absent. @param {string | symbol} key */
const isOdd = (key) => typeof key === 'string' && /^(undefined|null|NaN|[-\d.,]+)$/.test(key) && !isIndex(key);

/** @param {string} key */
const odd = (key) => 'odd ' + (/^0\d|\d-|,/.test(key) ? `the string "${key}"` : key);

/** @param {string[][]} rows @param {boolean} pastEdge @param {(line: string) => void} write */
function traced(rows, pastEdge, write) {
  let lines = 0;
  /** @param {string} indexes @param {boolean} onBoard */
  const record = (indexes, onBoard) => {
    if (lines < (onBoard ? MAX_LINES : 2 * MAX_LINES)) {
      lines++;
      // The message, this function and the proxy come before whoever read.
      const stack = String(new Error().stack).split('\n').slice(3);
      write(`@${userLine(stack.join('\n'))} ${indexes}${onBoard && !userLine(stack[0]) ? ' bulk' : ''}`);
    }
  };
  // Once cells or rows have moved, indexes no longer name squares.
  const set = (/** @type {unknown[]} */ target, /** @type {string} */ key, /** @type {unknown} */ value) => {
    if (lines < 2 * MAX_LINES && (key === 'length' || Array.isArray(value))) {
      lines = 2 * MAX_LINES;
      write('@unseen');
    }
    return Reflect.set(target, key, value);
  };
  const watched = (/** @type {string[] | undefined} */ cells, /** @type {number | string} */ row) => new Proxy(cells || [], {
    set,
    get(target, key) {
      if (isIndex(key) || isOdd(key)) {
        record(isOdd(key) ? odd(key) : `${row} ${String(key)}`, key in target);
      }
      return cells[key];
    },
  });
  return new Proxy(rows.map(watched), {
    set,
    get(target, key) {
      if (isOdd(key)) {
        record(odd(key), false);
      }
      if (!isIndex(key) || key in target) {
        return target[key];
      }
      return pastEdge ? watched(undefined, String(key)) : record(String(key), false);
    },
  });
}

module.exports = { traced };
