"""What someone may see of a campaign. A secret is kept here, and never by a careful view."""
