"""Tables of any dice: what one is, how it is rolled, and how it is read from a file and written to one."""
