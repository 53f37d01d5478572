title: Run-length coding
statement: Return the text with each run of one letter written as that letter and then the length of the run.
method: String encode(String text)
model: model.js
inputs:
  text: {length: 0..200, letters: abc}
examples:
  - {text: aaabcc}
