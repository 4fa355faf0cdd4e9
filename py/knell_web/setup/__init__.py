"""Presets: the form, the preview, the gallery and sharing."""
