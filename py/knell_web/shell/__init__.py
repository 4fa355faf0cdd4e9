"""The loop, the seat and the page. It is handed the screens, and names none."""
