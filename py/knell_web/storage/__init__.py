"""What Knell keeps on the device."""
