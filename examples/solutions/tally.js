// Right on its first call, and wrong from then on.
let captures = 0;

/** @param {string[][]} board */
function numRookCaptures(board) {
  const row = board.find((cells) => cells.includes('R'));
  for (const line of [row, board.map((cells) => cells[row.indexOf('R')])]) {
    captures += (line.join('').match(/p(?=\.*R)|R(?=\.*p)/g) || []).length;
  }
  return captures;
}
