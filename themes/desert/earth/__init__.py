"""What lies under the road: soil, rock, caves and fossils."""
