"""What a tap does. A node names one of these as `module.function`, so each module loads when first needed."""
