// A variable's value as short text. It runs no getter, proxy, iterator or toString of the user's.
/* eslint-env node */
'use strict';

const { inspect, types } = require('util');

const MAX_LENGTH = 120;
const MAX_DEPTH = 3;

/** The arrays behind the traced board's proxies. @type {WeakMap<object, object>} */
const targets = new WeakMap();

/** @template T @param {Iterable<T>} items @param {(item: T) => string} showItem */
function joined(items, showItem) {
  let text = '';
  for (const item of items) {
    text += (text ? ', ' : '') + showItem(item);
    if (text.length > MAX_LENGTH) {
      break;
    }
  }
  return text;
}

/** @param {any} given @param {number} depth @returns {string} */
function show(given, depth) {
  const value = targets.get(given) || given;
  if (typeof value === 'function' || types.isProxy(value)) {
    return types.isProxy(value) ? 'a proxy' : 'a function';
  } else if (typeof value !== 'object' || value === null) {
    return inspect(typeof value === 'string' ? value.slice(0, MAX_LENGTH) : value, { breakLength: Infinity });
  } else if (depth === MAX_DEPTH) {
    return '...';
  }
  const inner = (/** @type {unknown} */ item) => show(item, depth + 1);
  const property = (/** @type {string | number} */ key) => {
    const found = Object.getOwnPropertyDescriptor(value, key) || {};
    return found.get ? 'a getter' : inner(found.value);
  };
  if (Array.isArray(value) || types.isTypedArray(value)) {
    return `[${joined(Array.prototype.keys.call(value), property)}]`;
  } else if (types.isSet(value)) {
    return `Set {${joined(Set.prototype.values.call(value), inner)}}`;
  } else if (types.isMap(value)) {
    return `Map {${joined(Map.prototype.entries.call(value), (pair) => pair.map(inner).join(' => '))}}`;
  }
  return `{${joined(Object.keys(value), (key) => `${JSON.stringify(key).slice(1, -1)}: ${property(key)}`)}}`;
}

/** @param {unknown} value */
function text(value) {
  const whole = show(value, 0);
  return whole.length > MAX_LENGTH ? whole.slice(0, MAX_LENGTH - 3) + '...' : whole;
}

module.exports = { targets, text };
