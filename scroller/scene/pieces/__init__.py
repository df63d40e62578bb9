"""What a scene does about set pieces: framing, signs, planks, caves, water and light."""
