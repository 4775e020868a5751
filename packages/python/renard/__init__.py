"""Renard's engines, for board games whose rules are in Python or OpenSpiel. The `renard` command starts them."""
