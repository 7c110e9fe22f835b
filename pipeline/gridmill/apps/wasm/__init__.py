"""Makes and keeps the engine's WebAssembly.

A wheel's build runs this folder before Gridmill is installed, so it imports only itself and the
standard library. `root` is always the installed `cpp/` folder.
"""
