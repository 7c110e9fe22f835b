"""What apps get: WebAssembly, C++ sources, examples and conformance vectors."""
