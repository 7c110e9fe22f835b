"""What every subject needs: errors, files, dates, text and workers."""
