name: gridmill
description: The engine of Gridmill's word game and nonograms, over dart:ffi.
version: 0.0.0
publish_to: none
environment:
  sdk: ^3.3.0
