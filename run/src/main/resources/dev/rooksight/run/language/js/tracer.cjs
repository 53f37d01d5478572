// A board that records each read and write, by the protocol in Protocol.java. A proxy sees the built-in methods read too.
/* eslint-env node */
'use strict';

const { userPlace } = require('./places.cjs');
const { targets, text } = require('./values.cjs');

/** @param {string | symbol} key */
const isIndex = (key) => typeof key === 'string' && /^(0|-?[1-9]\d*)$/.test(key);

/** What was meant as an index, such as a sum of strings, is only a property that is absent. @param {string | symbol} key */
const isOdd = (key) => typeof key === 'string' && /^(undefined|null|NaN|[-\d.,]+)$/.test(key) && !isIndex(key);

/** @param {string} key */
const odd = (key) => 'odd ' + (/^0\d|\d-|,/.test(key) ? `the string "${key}"` : key);

/** @param {any[]} target @param {ProxyHandler<any[]>} handler */
function proxy(target, handler) {
  const made = new Proxy(target, handler);
  targets.set(made, target);
  return made;
}

/**
 * @param {string[][]} rows @param {boolean} pastEdge @param {(line: string) => void} write
 * @param {import('./stepper.cjs').Stepper} [stepper] counts the reads, which are then not written
 */
function traced(rows, pastEdge, write, stepper) {
  const maxLines = 1001 + 2 * Math.min(4096, rows.length * rows[0].length);
  let lines = 0;
  const countLine = () => ++lines === maxLines && write('@unseen');
  /** @param {string} indexes @param {boolean} onBoard */
  const record = (indexes, onBoard) => {
    if (lines >= (onBoard ? maxLines : 2 * maxLines)) {
      return;
    } else if (!stepper) {
      // The message, this function and the proxy come before whoever read.
      const stack = String(new Error().stack).split('\n').slice(3);
      write(`@${userPlace(stack.join('\n')) || 0} ${indexes}${onBoard && !userPlace(stack[0]) ? ' bulk' : ''}`);
    } else if (/^-?\d+ /.test(indexes)) {
      stepper.countRead();
    }
    countLine();
  };
  // Once cells or rows have moved, indexes no longer name squares.
  const set = (/** @type {unknown[]} */ target, /** @type {string} */ key, /** @type {unknown} */ value) => {
    if (lines < 2 * maxLines && (key === 'length' || Array.isArray(value))) {
      lines = 2 * maxLines;
      write('@unseen');
    }
    return Reflect.set(target, key, value);
  };
  const setCell = (/** @type {number | string} */ row, /** @type {unknown[]} */ cells, /** @type {string} */ key, /** @type {unknown} */ value) => {
    if (lines < maxLines && isIndex(key) && key in cells) {
      write(`@${userPlace(new Error().stack) || 0} write ${row} ${key} ${text(value)}`);
      countLine();
    }
    return set(cells, key, value);
  };
  const watched = (/** @type {string[] | undefined} */ cells, /** @type {number | string} */ row) => proxy(cells || [], {
    set: (target, key, value) => setCell(row, target, key, value),
    get(target, key) {
      if (isIndex(key) || isOdd(key)) {
        record(isOdd(key) ? odd(key) : `${row} ${String(key)}`, key in target);
      }
      return cells[key];
    },
  });
  return proxy(rows.map(watched), {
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
