# 104 tiles, fitted by 'gridmill tiles fit --lang en'. Edit them freely:
# a new word list does not change this file.
format: 1

# A blank stands for any letter and is worth 0.
blanks: 2
# How many of each letter the bag holds, and the points for one.
letters:
  A: {count: 9, value: 1}
  B: {count: 3, value: 2}
  C: {count: 3, value: 2}
  D: {count: 4, value: 1}
  E: {count: 10, value: 1}
  F: {count: 2, value: 3}
  G: {count: 3, value: 2}
  H: {count: 3, value: 2}
  I: {count: 6, value: 1}
  J: {count: 1, value: 6}
  K: {count: 2, value: 2}
  L: {count: 5, value: 1}
  M: {count: 3, value: 2}
  N: {count: 5, value: 1}
  O: {count: 8, value: 1}
  P: {count: 3, value: 2}
  Q: {count: 1, value: 10}
  R: {count: 6, value: 1}
  S: {count: 8, value: 1}
  T: {count: 5, value: 1}
  U: {count: 4, value: 1}
  V: {count: 1, value: 4}
  W: {count: 2, value: 3}
  X: {count: 1, value: 5}
  Y: {count: 3, value: 2}
  Z: {count: 1, value: 5}
