"""What is kept between games: the profile, its achievements, and the best replays."""
