// Runs a JavaScript solution by the protocol in Protocol.java.
/* eslint-env node */
'use strict';

const fs = require('fs');
const util = require('util');
const vm = require('vm');
const { describe, load } = require('./loader.cjs');
const { fileOf, own } = require('./places.cjs');
const { readArgument, toJson } = require('./requests.cjs');

const [text, file, method, renamed, requests, answers, mode, millis, skipped] = process.argv.slice(2);
const exit = process.exit.bind(process);
const out = fs.openSync(answers, 'w');
const bulk = mode === 'bulk';
const tracing = mode.startsWith('trace');

/** @param {string} text */
function oneLine(text) {
  return text.slice(0, 4000).replace(/\n/g, ' ') + '\n';
}

/** @param {string} line */
function write(line) {
  fs.writeSync(out, oneLine(line));
}

/** Runs the work until it ends or its time does. Only a script can be stopped. @param {() => void} work @param {number} timeout */
function within(work, timeout) {
  Object.assign(global, { rookWork: work });
  try {
    vm.runInThisContext('rookWork()', { timeout });
  } catch (error) {
    if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') {
      throw error;
    }
  }
}

/** A stopped script leaves no stack, so each block's runs are counted. The result gives the line of the busiest. */
function countBlocks() {
  const session = new (require('inspector').Session)();
  session.connect();
  session.post('Profiler.enable');
  session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  return () => {
    let blocks = [];
    session.post('Profiler.takePreciseCoverage', (error, { result }) => {
      blocks = result.filter((script) => fileOf(script.url)).flatMap((script) => script.functions
        .flatMap((each) => each.ranges.slice(1).map((range) => ({ ...range, file: fileOf(script.url) }))));
    });
    blocks.sort((one, other) => other.count - one.count || one.startOffset - other.startOffset);
    return (blocks.length > 0 && blocks[0].count > 0 && blocks[0].file.placeAt(blocks[0].startOffset)) || 0;
  };
}

const stuckLine = mode === 'inspect' ? countBlocks() : () => 0;

const [header, ...lines] = fs.readFileSync(requests, 'latin1').split('\n').slice(0, -1);
const [result, ...parameters] = header.split(' ').map((type) => ({ element: type[0], dimensions: Number(type[1]) }));

/** @param {(...given: unknown[]) => unknown} solve @param {string} line */
function reply(solve, line) {
  const fields = line.split('\t');
  const version = fields[0];
  const given = parameters.map(({ element, dimensions }, index) => readArgument(fields[index + 1], element, dimensions));
  const stepper = skipped && new (require('./stepper.cjs').Stepper)(skipped, write);
  if (tracing) {
    given[0] = require('./tracer.cjs').traced(given[0], mode.endsWith('edge'), write, stepper);
  }
  try {
    const answer = stepper ? stepper.run(() => solve(...given), tracing && given[0]) : version ? solve(Number(version), ...given) : solve(...given);
    const json = toJson(answer, result.element, result.dimensions);
    return json ? json + '\n' : oneLine('?' + util.inspect(answer, { compact: true, breakLength: Infinity }));
  } catch (error) {
    return version ? '-\n' : oneLine('!' + describe(error));
  }
}

/** @param {(...given: unknown[]) => unknown} solve */
function answerAll(solve) {
  // A timeout costs a thread, so in bulk one covers all the requests that fit in a slice of time.
  const slice = bulk ? 20 : 0;
  for (let from = 0; from < lines.length;) {
    /** @type {string[]} */
    const replies = [];
    let begun = 0;
    within(() => {
      const until = Date.now() + slice;
      do {
        replies.push(reply(solve, lines[from + begun++]));
      } while (from + begun < lines.length && Date.now() < until);
    }, Number(millis) + slice + (from === 0 ? 100 : 0));
    if (replies.length < begun) {
      replies.push(oneLine('~' + stuckLine()));
    }
    fs.writeSync(out, replies.join(''));
    from += replies.length;
  }
}

/** What the file's top level printed has nothing to do with any request. */
function forgetPrints() {
  try {
    fs.ftruncateSync(1);
  } catch (appendOnly) {
    // Windows may refuse.
  }
}

if (bulk || tracing || skipped) {
  for (const name of ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir']) {
    Object.assign(console, { [name]: () => {} });
  }
}
if (process.env.ROOK_EDITED) {
  // From any value, a computed name would lead to these, and they run text as code. See OutsideNames.java.
  for (const kind of [function () {}, async function () {}, function* () {}, async function* () {}]) {
    Object.defineProperty(Object.getPrototypeOf(kind), 'constructor', { value: Object });
  }
}
load(own.read(text).text, file, method, renamed === 'true', write).then((solve) => {
  if (solve) {
    forgetPrints();
    write('ready');
    answerAll(solve);
  }
  // A timer that the solution left running must not keep the process alive.
  exit(0);
}).catch((error) => {
  fs.writeSync(2, `${error.stack}\n`);
  exit(1);
});
