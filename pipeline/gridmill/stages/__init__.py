"""The build: a list of cached stages.

Every build imports the file that declares each stage. Work that needs heavy imports is in a
`*_files.py` beside it, which is imported only when the stage runs.
"""
