"""The chronicle's picture, by the name under which a worker process finds it."""

LIVES = "bot.survival.charts.drawing:lives_chart"
