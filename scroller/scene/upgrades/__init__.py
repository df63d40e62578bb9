"""How the garage's upgrades show on any vehicle."""
