"""Set pieces as the physics sees them, apart from their floors."""
