/* exported encode */

/** @param {string} text */
function encode(text) {
  return text.replace(/(.)\1*/g, (run, letter) => letter + run.length);
}
