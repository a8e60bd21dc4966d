"""Exports maps: as PNG pictures, to fit other virtual tabletops, and as PDFs to print."""
