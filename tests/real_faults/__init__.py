"""Real kills, power cuts and full disks, under real engines."""
