"""A game file that is open for editing, as values. Nothing here reads or writes a disk."""
