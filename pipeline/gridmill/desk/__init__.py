"""The curator's local server: the preview's pages, and a page that edits the calendar."""
