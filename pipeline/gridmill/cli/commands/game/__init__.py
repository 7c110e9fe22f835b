"""Study positions and recorded games of the word game.

Example: gridmill game replay final.gcg"""
