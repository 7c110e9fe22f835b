# 110 tiles, fitted by 'gridmill tiles fit --lang nl'. Edit them freely:
# a new word list does not change this file.
format: 1

# A blank stands for any letter and is worth 0.
blanks: 2
# How many of each letter the bag holds, and the points for one.
letters:
  A: {count: 9, value: 1}
  B: {count: 3, value: 2}
  C: {count: 2, value: 3}
  D: {count: 4, value: 2}
  E: {count: 13, value: 1}
  F: {count: 2, value: 3}
  G: {count: 3, value: 2}
  H: {count: 2, value: 2}
  I: {count: 7, value: 1}
  J: {count: 2, value: 3}
  K: {count: 4, value: 1}
  L: {count: 5, value: 1}
  M: {count: 3, value: 2}
  N: {count: 6, value: 1}
  O: {count: 8, value: 1}
  P: {count: 4, value: 2}
  Q: {count: 1, value: 10}
  R: {count: 6, value: 1}
  S: {count: 6, value: 1}
  T: {count: 7, value: 1}
  U: {count: 4, value: 1}
  V: {count: 2, value: 3}
  W: {count: 2, value: 3}
  X: {count: 1, value: 8}
  Y: {count: 1, value: 7}
  Z: {count: 1, value: 4}
