function largest(numbers) {
  let best = numbers[0];
  for (let i = 1; i < numbers.lenght; i++) {
    best = Math.max(best, numbers[i]);
  }
  return best;
}
