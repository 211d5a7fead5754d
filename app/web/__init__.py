"""FastAPI routes, Jinja pages, links and QR codes."""
