"""The campaigns on this device: home, backups and import."""
