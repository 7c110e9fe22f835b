"""Calls with their right answers, by which an app tests its engine."""
