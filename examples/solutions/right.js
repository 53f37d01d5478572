/** @param {string[][]} board */
function numRookCaptures(board) {
  const row = board.findIndex((cells) => cells.includes('R'));
  const column = board[row].indexOf('R');
  const captures = ([down, right]) => {
    for (let r = row + down, c = column + right; board[r] && board[r][c]; r += down, c += right) {
      if (board[r][c] !== '.') {
        return board[r][c] === 'p';
      }
    }
    return false;
  };
  return [[-1, 0], [1, 0], [0, -1], [0, 1]].filter(captures).length;
}
