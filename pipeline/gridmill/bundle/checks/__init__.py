"""One module for each part of a bundle; `problems(bundle)` yields what is wrong with it."""
