// Knows the user's files, and turns a position in what Node runs into a PLACE of the protocol in Protocol.java.
/* eslint-env node */
'use strict';

const fs = require('fs');
const { SourceMap } = require('module');
const path = require('path');
const { pathToFileURL } = require('url');

/** Ends the name of the solution's own file in a stack. */
const MARK = '?solution';

/** Node and TypeScript end a line at each of these. An editor does not at the last two, which come with pasted text. */
const LINE_END = /(\r\n?|[\n\u2028\u2029])/g;

class UserFile {
  /** @param {string} suffix what follows a line's number @param {string[]} names how Node's names for it end */
  constructor(suffix, names) {
    this.suffix = suffix;
    this.names = names;
    /** What Node was given. */
    this.text = '';
  }

  /** TypeScript's compiler leaves a map back to the user's lines. @param {string} file */
  read(file) {
    this.text = fs.readFileSync(file, 'utf8');
    const isCompiled = file.includes(path.join(path.basename(__dirname), 'out')) && fs.existsSync(file + '.map');
    this.map = isCompiled ? new SourceMap(JSON.parse(fs.readFileSync(file + '.map', 'utf8'))) : undefined;
    /** What the user wrote. */
    this.written = this.map ? this.map.payload.sourcesContent[0] : this.text;
    let line = 1;
    /** An editor's number for each of Node's lines. */
    this.lineNumbers = [line, ...(this.written.match(LINE_END) ?? []).map((end) => (/[\r\n]/.test(end) ? ++line : line))];
    return this;
  }

  /** Both count from 1. Empty for code that the compiler added. @param {number} line @param {number} column */
  place(line, column) {
    const original = this.map ? this.map.findEntry(line - 1, column - 1).originalLine + 1 : line;
    return original ? (this.lineNumbers[original - 1] ?? original) + this.suffix : '';
  }

  /** @param {{lineNumber: number, columnNumber: number}} location as the debugger gives it, from 0 */
  offsetOf({ lineNumber, columnNumber }) {
    return this.text.split(LINE_END, 2 * lineNumber).join('').length + columnNumber;
  }

  /** @param {number} offset */
  placeAt(offset) {
    const parts = this.text.slice(0, offset).split(LINE_END);
    return this.place((parts.length + 1) / 2, parts[parts.length - 1].length + 1);
  }
}

const own = new UserFile('', [MARK, encodeURIComponent(MARK)]);
const helpers = fs.readFileSync(path.join(__dirname, 'helpers.txt'), 'utf8').split('\n')
  .map((line) => line.split('\t'))
  .filter(([, file]) => file && fs.existsSync(file))
  .map(([name, file]) => [name, fs.realpathSync(file)])
  .map(([name, file]) => new UserFile(`<${name}>`, [file, pathToFileURL(file).href]).read(file));
const files = [own, ...helpers];

/** @param {string} url a script's */
function fileOf(url) {
  return files.find((file) => file.names.some((name) => url.endsWith(name)));
}

/** The innermost of the user's own lines; empty if there is none. @param {unknown} stack */
function userPlace(stack) {
  for (const frame of String(stack).split('\n')) {
    const [, url, line, column] = /^(.*?):(\d+)(?::(\d+))?\)?$/.exec(frame) || [];
    const file = url && fileOf(url);
    if (file) {
      return file.place(Number(line), Number(column || Infinity));
    }
  }
  return '';
}

module.exports = { MARK, fileOf, files, own, userPlace };
