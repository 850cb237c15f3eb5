"""Survival's charts, by the names under which a worker process finds them."""

LIVES = "bot.survival.charts.drawing:lives_chart"
LEADERBOARD = "bot.survival.charts.leaderboard:leaderboard_chart"
