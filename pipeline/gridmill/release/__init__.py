"""What a release adds to a bundle: the engine for apps, as WebAssembly and as source."""
