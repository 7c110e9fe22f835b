"""Generates symmetric bonus boards, checks them, and measures how fair they are."""
