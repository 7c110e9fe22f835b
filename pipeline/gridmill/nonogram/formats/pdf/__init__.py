"""PDFs for print: a book, or one cropped drawing. The `.typ` files are their Typst templates."""
