"""Between what is typed in forms and the values that the rules take."""
