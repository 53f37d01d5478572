// Reads arguments and writes answers, by the protocol in Protocol.java.
/* eslint-env node */
'use strict';

const END_OF_ROW = '\x1e';
const TYPES = { i: 'number', d: 'number', b: 'boolean', c: 'string', s: 'string' };

/** With `split`, this would be most of the time of a check that has many grids. @param {string} text */
function readGrid(text) {
  const width = text.indexOf(END_OF_ROW);
  const grid = [];
  for (let start = 0; start < text.length; start += width + 1) {
    const row = new Array(width);
    for (let column = 0; column < width; column++) {
      row[column] = text[start + column];
    }
    grid.push(row);
  }
  return grid;
}

/** @param {string} text @param {string} element @param {number} dimensions @returns {unknown} */
function readArgument(text, element, dimensions) {
  if (dimensions === 0) {
    return TYPES[element] === 'string' ? text : JSON.parse(text);
  } else if (element === 'c') {
    return dimensions === 2 ? readGrid(text) : [...text];
  } else if (dimensions === 1 && element !== 's') {
    return JSON.parse(`[${text.slice(0, -1)}]`);
  }
  return text.split(END_OF_ROW).slice(0, -1).map((item) => readArgument(item, element, dimensions - 1));
}

/**
 * Nothing if it is not of that type. A typed array is an array.
 * @param {any} value @param {string} element @param {number} dimensions @returns {string | undefined}
 */
function toJson(value, element, dimensions) {
  if (dimensions === 0) {
    const fits = element === 'i' ? Number.isInteger(value) : typeof value === TYPES[element];
    return fits ? (typeof value === 'string' ? JSON.stringify(value) : `${value}`) : undefined;
  } else if (!Array.isArray(value) && !ArrayBuffer.isView(value)) {
    return undefined;
  }
  const items = [];
  for (let index = 0; index < value.length; index++) {
    items.push(toJson(value[index], element, dimensions - 1));
    if (items[index] === undefined) {
      return undefined;
    }
  }
  return `[${items}]`;
}

module.exports = { readArgument, toJson };
