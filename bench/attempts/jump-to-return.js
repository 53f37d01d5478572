function findRook(board) {
  for (var row of board.keys()) {
    for (var col of board.keys()) {
      if (board[row][col] === 'R') break;
    }
  }
  return [row, col];
}

function numRookCaptures(board) {
  const [row, col] = findRook(board);
  const lines = [board[row], board.map((cells) => cells[col])].map((line) => line.join('').replaceAll('.', ''));
  return lines.reduce((sum, text) => sum + text.includes('pR') + text.includes('Rp'), 0);
}
