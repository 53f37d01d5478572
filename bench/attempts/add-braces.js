function numRookCaptures(board) {
  let count = 0;
  for (let at = 0; at < 64; at++) {
    if (board[at >> 3][at % 8] === 'R')
      console.log('found it');
      for (const [dr, dc] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
        let r = (at >> 3) + dr, c = at % 8 + dc;
        while (board[r]?.[c] === '.') [r, c] = [r + dr, c + dc];
        if (board[r]?.[c] === 'p') count++;
      }
  }
  return count;
}
