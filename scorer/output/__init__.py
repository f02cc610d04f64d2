"""From results to text. This package knows formats, and no game's rules.

Every format takes reports one at a time and yields whole lines, so that a batch is streamed.
"""
