// Records each line that runs, by the protocol in Protocol.java. Node's debugger pauses at every statement, which takes
// about a millisecond, so it is let go while steps are skipped.
/* eslint-env node */
'use strict';

const { Session } = require('inspector');
const { isProxy } = require('util').types;
const vm = require('vm');
const { GUARD } = require('./loader.cjs');
const { fileOf, files } = require('./places.cjs');
const { bare, declaredNames, wordsOf } = require('./scan.cjs');
const { text } = require('./values.cjs');

const MAX_VARIABLES = 24;

/** The loader and a module's wrapper supply these, though the user's code may name them. */
const SUPPLIED = /^(exports|module|__dirname|__filename)$/;

/** The debugger stops in no other file of the driver's. */
const PAUSE = 'rook-pause';
const pause = vm.runInThisContext('() => { debugger; }', { filename: PAUSE });

/** An object's properties, without its getters and functions. @param {object} owner @returns {[string, unknown][]} */
function data(owner) {
  return Object.keys(owner).filter((name) => /^[\p{L}\w$]+$/u.test(name) && !SUPPLIED.test(name))
    .map((name) => [name, Object.getOwnPropertyDescriptor(owner, name)])
    .filter(([, { get, value }]) => !get && typeof value !== 'function' && value !== global)
    .map(([name, { value }]) => [name, value]);
}

/**
 * Before its declaration has run, the debugger shows a variable as undefined, or in a loop as it was last time round.
 * A name that the user never wrote is the driver's or a compiler's.
 * @param {any} frame @param {number} index that of one of its scopes @param {any} file
 * @returns {(variable: [string, unknown]) => boolean}
 */
function declaredIn({ scopeChain, location }, index, file) {
  file.code = file.code ?? bare(file.text);
  // A template's placeholders are code too.
  file.words = file.words ?? wordsOf(bare(file.written.replace(/`/g, ' ')));
  const { type, startLocation } = scopeChain[index];
  const passed = file.code.slice(startLocation ? file.offsetOf(startLocation) : 0, file.offsetOf(location));
  // A loop's scope starts at its header, or else after the part of that which sets its variables.
  const [opening] = (type === 'block' && /^[();]/.exec(passed)) || (startLocation && /^[^{]*\{?/.exec(passed)) || [''];
  const declared = declaredNames(passed.slice(opening.length));
  const parameters = wordsOf(type === 'local' ? opening : '');
  const mayBeStale = type === 'block' && index < scopeChain.findIndex((scope) => scope.type === 'local');
  return ([name, value]) => file.words.has(name)
    && (/^[);]$/.test(opening) || declared.has(name) || parameters.has(name) || (value !== undefined && !mayBeStale));
}

class Stepper {
  /** @param {string} skipped @param {(line: string) => void} write */
  constructor(skipped, write) {
    this.counts = skipped.split(',').map(Number);
    this.write = write;
    this.reads = 0;
    this.session = new Session();
    /** By the ids of their scripts. */
    this.files = new Map();
    /** For each call that is under way, the line that it is on and the positions passed there. */
    this.calls = [];
  }

  isSkipping() {
    return this.counts.some((from, index) => index % 2 === 0 && this.reads >= from && this.reads < this.counts[index + 1]);
  }

  countRead() {
    const wasSkipping = this.isSkipping();
    this.reads++;
    if (wasSkipping && !this.isSkipping()) {
      this.calls = [];
      this.resumed = true;
      pause();
    }
  }

  /** @param {() => unknown} solve @param {unknown} board the argument whose reads are traced, or false */
  run(solve, board) {
    this.board = board;
    this.session.connect();
    this.session.on('Debugger.scriptParsed', ({ params }) => this.files.set(params.scriptId, fileOf(params.url)));
    this.session.on('Debugger.paused', ({ params }) => {
      this.paused(params.callFrames);
      this.session.post(this.isSkipping() ? 'Debugger.resume' : 'Debugger.stepInto');
    });
    this.session.post('Debugger.enable');
    const names = [PAUSE, ...files.flatMap((file) => file.names)].map((name) => name.replace(/\W/g, '.'));
    this.session.post('Debugger.setBlackboxPatterns', { patterns: [`^(?!.*(${names.join('|')})$)`] });
    try {
      pause();
      return solve();
    } finally {
      this.session.disconnect();
    }
  }

  /** A step begins on a new line, or where a loop comes round within one. @param {any[]} frames */
  paused(frames) {
    const own = frames.filter((each) => this.files.get(each.location.scriptId));
    const placeOf = (/** @type {any} */ { location }) => this.files.get(location.scriptId).place(location.lineNumber + 1, location.columnNumber + 1);
    if (this.resumed) {
      // The lines that are under way began while steps were skipped.
      this.resumed = false;
      this.calls = own.map((each) => ({ place: placeOf(each), passed: new Set() })).reverse();
    }
    const frame = frames[0];
    if (frame !== own[0] || this.isSkipping()) {
      return;
    }
    this.calls.length = own.length - (frame.returnValue ? 1 : 0);
    const place = placeOf(frame);
    const file = this.files.get(frame.location.scriptId);
    if (frame.returnValue || !place || file.text.startsWith(GUARD, file.offsetOf(frame.location))) {
      return;
    }
    const call = this.calls[own.length - 1];
    const position = `${frame.location.lineNumber}:${frame.location.columnNumber}`;
    if (!call || call.place !== place || call.passed.has(position)) {
      this.calls[own.length - 1] = { place, passed: new Set() };
      this.write(`@${place} ${call ? 'step' : 'call'} ${own.length} ${this.reads} ${frame.functionName}${this.values(frame)}`);
    }
    this.calls[own.length - 1].passed.add(position);
  }

  /** @param {any} frame */
  values(frame) {
    const [self, ...scopes] = this.objects([frame.this, ...frame.scopeChain.map((scope) => scope.object)]);
    const found = new Map();
    // From the outside in, so that an inner variable hides an outer one.
    for (const index of [...scopes.keys()].reverse()) {
      const isDeclared = declaredIn(frame, index, this.files.get(frame.location.scriptId));
      data(scopes[index]).filter(isDeclared).forEach(([name, value]) => found.set(name, value));
    }
    if (self && self !== global && !isProxy(self)) {
      data(self).forEach(([name, value]) => found.set('this.' + name, value));
    }
    return [...found].slice(-MAX_VARIABLES).map(([name, value]) => `\t${name}\t${this.board && value === this.board ? 'the board' : text(value)}`).join('');
  }

  /** The debugger hands out ids, and this gets the objects themselves. @param {{objectId?: string}[]} remote */
  objects(remote) {
    let objects = [];
    Object.defineProperty(global, 'rookTake', { configurable: true, value: (/** @type {any[]} */ all) => { objects = all; } });
    this.session.post('Runtime.callFunctionOn', {
      objectId: remote[1].objectId,
      functionDeclaration: '(...all) => rookTake(all)',
      arguments: remote.map(({ objectId }) => ({ objectId })),
    });
    return objects;
  }
}

module.exports = { Stepper };
