"""The build, as a list of cached stages.

Every build imports the file that declares each stage. So a stage imports what is heavy inside
the function that runs it, and a build with nothing to do stays quick.
"""
