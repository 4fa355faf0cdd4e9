"""Saves, exports, presets and links."""
